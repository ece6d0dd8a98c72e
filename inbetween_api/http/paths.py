from django.conf import settings

ALIVE_PATH = "/healthz"


def without_public_path(path: str) -> str:
    """The path within this site, whether or not a proxy has already removed that of INBETWEEN_PUBLIC_URL."""
    is_under_it = f"{path}/".startswith(f"{settings.PUBLIC_PATH}/")
    return path.removeprefix(settings.PUBLIC_PATH) if is_under_it else path


def is_api(path: str) -> bool:
    return f"{path.lstrip('/')}/".startswith("api/")


def routed_path(path: str) -> str:
    """The API forgives a missing or doubled slash. It is mended here, since a redirected client may drop its body."""
    return f"/{'/'.join(filter(None, path.split('/')))}/" if is_api(path) else path
