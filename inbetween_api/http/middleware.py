"""Sends calls under /api/ straight to their view, and guarantees them the one error shape."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.urls import resolve

from inbetween_api.http.errors import handle_exception, too_large
from inbetween_api.problems import Problem

REFUSAL_KEY = "inbetween.refusal"
"""Where the gateway leaves a problem that it found before Django saw the request."""

Handler = Callable[[HttpRequest], HttpResponse]


def dispatch_api(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(REFUSAL_KEY):
            return handle_exception(refusal)
        path = request.path_info.removesuffix("/") + "/"
        if not path.startswith("/api/"):
            # PostgreSQL cannot be asked about a NUL, and the admin would pass one straight on.
            has_nul = "\0" in path or "%00" in request.META.get("QUERY_STRING", "")
            return HttpResponseBadRequest("An address cannot hold a NUL.") if has_nul else get_response(request)
        try:
            request.get_host()
            _check_length(request)
            route = request.resolver_match = resolve(path)
            response: HttpResponse = route.func(request, *route.args, **route.kwargs)
            return response.render() if hasattr(response, "render") else response
        except Exception as error:
            return handle_exception(error)

    return middleware


def _check_length(request: HttpRequest) -> None:
    length = request.META.get("CONTENT_LENGTH", "")
    if length.isdecimal() and int(length[:20]) > (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0):
        raise too_large()
    # `serve` gathers a chunked body itself. Any other server would hand Django an empty one.
    if not length and "HTTP_TRANSFER_ENCODING" in request.META:
        raise Problem("malformed", "This server cannot read a chunked body. Send Content-Length.")
