"""What a phone reads to put the web table on its home screen."""

import json
from urllib.parse import urljoin

import pytest

from rig.server import Server
from tests.support.remote import Remote

pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.outside

SIZE_OF = """async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.naturalWidth}x${image.naturalHeight}`;
}"""


@pytest.fixture(scope="module", params=["", "/games/cards"], ids=["at the root", "under a path"])
def server(request, tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("served")
    settings = {"INBETWEEN_PUBLIC_URL": f"http://127.0.0.1{request.param}"}
    with Server(folder, migrated_database(folder), settings=settings) as server:
        server.url += request.param
        yield server


def test_chromium_reads_the_manifest_and_every_icon(server, visitor):
    # Opened from another of its pages, the app must still start at the first.
    page = visitor(f"{server.url}/#/leaderboard")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["url"].startswith(server.url)
    assert Remote(server).send("get", found["url"]).headers["Content-Type"] == "application/manifest+json"
    parsed = found["manifest"]
    assert (parsed["name"], parsed["display"]) == (page.title(), "kStandalone")
    assert parsed["startUrl"] == parsed["scope"] == f"{server.url}/"

    written = json.loads(found["data"])
    assert written["theme_color"] == page.locator("meta[name=theme-color]").get_attribute("content")
    kinds = {(icon["sizes"], icon.get("purpose", "any")) for icon in written["icons"]}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    apple = page.locator("link[rel=apple-touch-icon]").evaluate("link => ({ src: link.href, sizes: link.sizes.value })")
    for icon in [*written["icons"], apple]:
        assert page.evaluate(SIZE_OF, urljoin(found["url"], icon["src"])) == icon["sizes"]
