"""Turns away a request that cannot be served, before anything reads it, and completes an API path."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest

from inbetween_api.http.errors import problem_response, too_large
from inbetween_api.http.paths import is_api, routed_path
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

REFUSAL_KEY = "inbetween.refusal"
"""Where the gateway leaves a problem that it found before Django saw the request."""

# Any other value is ignored, since some clients put their charset in that header.
_COMPRESSIONS = ("gzip", "x-gzip", "deflate", "compress", "br", "zstd")

Handler = Callable[[HttpRequest], HttpResponse]


def screen_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(REFUSAL_KEY):
            return problem_response(refusal, request)
        if is_api(request.path_info):
            if refusal := _unreadable_body(request):
                return problem_response(refusal, request)
            if (path := routed_path(request.path_info)) != request.path_info:
                request.path_info, request.path = path, request.path.removesuffix(request.path_info) + path
        elif "\0" in request.path_info or "%00" in request.META.get("QUERY_STRING", ""):
            # PostgreSQL cannot be asked about a NUL, and the admin would pass one straight on.
            return HttpResponseBadRequest("An address cannot hold a NUL.")
        return get_response(request)

    return middleware


def _unreadable_body(request: HttpRequest) -> Problem | None:
    length = request.META.get("CONTENT_LENGTH", "")
    if length.isdecimal() and int(length[:20]) > (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0):
        return too_large()
    if request.META.get("HTTP_CONTENT_ENCODING", "").strip().lower() in _COMPRESSIONS and length not in ("", "0"):
        encoding = request.META["HTTP_CONTENT_ENCODING"].strip()
        return Problem(
            "unsupported_media_type",
            say("A body in Content-Encoding {encoding} cannot be read. Send it plain.", encoding=encoding),
        )
    # `serve` gathers a chunked body itself. Any other server would hand Django an empty one.
    if not length and "HTTP_TRANSFER_ENCODING" in request.META:
        return Problem("malformed", say("This server cannot read a chunked body. Send Content-Length."))
    return None
