from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve

_LONGEST_CACHED_PATH = 200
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


def route_of(path: str) -> tuple[Any, Mapping[str, Any]]:
    """The class of the view at this path, if there is one, and the arguments in the path."""
    return _cached_route(path) if len(path) <= _LONGEST_CACHED_PATH else (None, {})


@lru_cache(maxsize=8192)
def _cached_route(path: str) -> tuple[Any, Mapping[str, Any]]:
    try:
        match = resolve(routed_path(without_public_path(path)))
    except Resolver404:
        return None, {}
    return getattr(match.func, "view_class", None), match.kwargs
