"""Django's WSGI handler, made to serve under a path, and to refuse the headers that would crash it."""

import codecs
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.utils.http import parse_header_parameters

from inbetween_api.http.middleware import REFUSAL_KEY
from inbetween_api.http.paths import without_public_path
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

_MEDIA_HEADERS = {"CONTENT_TYPE": "Content-Type", "HTTP_ACCEPT": "Accept"}


class Handler(WSGIHandler):
    def __call__(self, environ: Any, start_response: Any) -> Any:
        environ["PATH_INFO"] = without_public_path(environ["PATH_INFO"]) or "/"
        for key, name in _MEDIA_HEADERS.items():
            if ";" in (value := environ.get(key, "")) and not all(map(_is_readable, (value, *value.split(",")))):
                del environ[key]
                environ[REFUSAL_KEY] = Problem(
                    "malformed", say("A parameter of the {name} header cannot be read.", name=name)
                )
        return super().__call__(environ, start_response)


def _is_readable(media_type: str) -> bool:
    try:
        charset = parse_header_parameters(media_type)[1].get("charset", "utf-8")
        if _is_a_codec(charset):
            # Python also has codecs that are no character set, such as hex.
            b"\xff".decode(charset, "replace")
    except (ValueError, TypeError, LookupError):
        return False
    return True


def _is_a_codec(name: str) -> bool:
    """Django ignores a charset that is not."""
    try:
        return bool(codecs.lookup(name))
    except LookupError:
        return False
