"""Serves the web table's one page. Everything else about it is a static file."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)


@cache
def _page() -> bytes:
    page = (Path(__file__).parent / "static/table/index.html").read_text("utf-8")
    return page.replace('="/', f'="{settings.PUBLIC_PATH}/').encode()


@require_safe
def web_table(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_page(), headers={"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"})
