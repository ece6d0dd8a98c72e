"""Links to the web table that another device can open, and their QR codes."""

from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from typing_extensions import Doc, TypedDict

from inbetween_api.http.json_types import Url


class Link(TypedDict):
    url: Url
    reaches_other_devices: Annotated[bool, Doc("False if the server knows only a loopback address for itself.")]
    qr: Annotated[list[str], Doc("The rows of its QR code, with `1` for dark. Leave four light squares round it.")]


class InviteLink(Link):
    join: Annotated[Link | None, Doc("Of a club's tournament, for members: it joins the club and enters.")]


def page_url(request: HttpRequest, page: str) -> str:
    """The page is in the fragment, which browsers and link previews never send to a server."""
    site = request.build_absolute_uri(f"{settings.PUBLIC_PATH}/").removesuffix("/")
    return f"{settings.PUBLIC_URL if settings.PUBLIC_URL and _is_local(site) else site}/#/{page}"


def invite_url(request: HttpRequest, code: str) -> str:
    return page_url(request, f"join/{code}")


def link_document(url: str) -> Link:
    rows = ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    return {"url": url, "reaches_other_devices": not _is_local(url), "qr": rows}


def invite_link(url: str, join: str | None = None) -> InviteLink:
    return {**link_document(url), "join": link_document(join) if join else None}


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
