ALIVE_PATH = "/healthz"


def is_api(path: str) -> bool:
    return f"{path.lstrip('/')}/".startswith("api/")


def routed_path(path: str) -> str:
    """The API forgives a missing or doubled slash. It is mended here, since a redirected client may drop its body."""
    return f"/{'/'.join(filter(None, path.split('/')))}/" if is_api(path) else path
