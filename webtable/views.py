"""Serves the web table's one page. Everything else about it is a static file."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.views.decorators.http import require_safe

_FOLDER = Path(__file__).parent / "static/table"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)


def _languages() -> dict[str, str]:
    """Each language's own name, which is how its catalogue translates "English"."""
    names = {"en": "English"}
    for path in sorted(_FOLDER.glob("languages/*.json")):
        names[path.stem] = json.loads(path.read_bytes())["messages"].get("English") or path.stem
    return names


@cache
def _page() -> bytes:
    root = format_html('<html lang="{}" data-languages="{}">', settings.DEFAULT_LANGUAGE, json.dumps(_languages()))
    page = (_FOLDER / "index.html").read_text("utf-8").replace('<html lang="en">', root)
    return page.replace('="/', f'="{settings.PUBLIC_PATH}/').encode()


@require_safe
def web_table(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_page(), headers={"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"})
