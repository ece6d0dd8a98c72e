def is_api(path: str) -> bool:
    return f"{path}/".startswith("/api/")


def routed_path(path: str) -> str:
    """The final slash is optional in the API. It is added, since a client that is redirected may drop its body."""
    return f"{path}/" if is_api(path) and not path.endswith("/") else path
