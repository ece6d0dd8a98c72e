"""With a path in INBETWEEN_PUBLIC_URL, behind an nginx that serves nothing outside that path."""

import pytest

from rig.server import Server
from tests.support.client import at, by_code
from tests.support.nginx import BEHIND_NGINX, nginx_before
from tests.support.remote import Remote, stream
from tests.support.web import create_table, play_to_the_end, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

PATH, PASSWORD = "/games/Cards", "three lamps and a kite"
AS_THE_MANUAL_SAYS = [
    ("location / {", f"location / {{ return 404; }} location {PATH}/ {{"),
    ("~ /stream/?$", f"~ ^{PATH}/.*/stream/?$"),
]
STRIPPING = [("proxy_pass http", f"rewrite ^{PATH}(/.*)$ $1 break; proxy_pass http")]


@pytest.fixture(scope="module", params=[[], STRIPPING], ids=["kept", "stripped"])
def server(request, tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("served")
    settings = BEHIND_NGINX | {"INBETWEEN_PUBLIC_URL": f"https://example.org{PATH}/", "INBETWEEN_METRICS": "on"}
    with (
        Server(folder, migrated_database(folder), settings=settings) as server,
        nginx_before(server, folder, AS_THE_MANUAL_SAYS + request.param),
    ):
        server.url += PATH
        yield server


def test_every_link_that_the_api_gives_is_under_the_path(server):
    player = Remote.guest(server)
    table = player.create(start=True)
    with stream(f"{table['stream_url']}&after={table['version']}") as reader:
        answer = player.post(at(table, "deal"), headers={"Idempotency-Key": "k"})
        assert reader.until(answer["table"]["version"]) == answer["events"]
    player.play_out(table)
    for path in (at(table, "events"), at(table, "review"), "me/turns/"):
        assert player.everything(f"{path}?page_size=1") == player.get(f"{path}?page_size=500")["results"]
    with stream((address := player.get("notices/stream-url/"))["url"]) as reader:
        assert reader.until(address["latest"]) == player.everything("notices/")
    assert player.get(by_code(table, "link"))["url"] == f"https://example.org{PATH}/#/join/{table['invite_code']}"
    assert f"{PATH}/api/docs/" in player.get("nothing/", expect="not_found")["detail"]
    assert [player.send("get", path).status_code for path in ("/readyz", "/metrics", f"{PATH}/metrics")] == [
        200,
        404,
        404,
    ]


def test_the_web_table_the_admin_and_the_docs_work_in_a_browser(server, visitor):
    failed = []

    def visit(path):
        page = visitor("about:blank", ignore_https_errors=True)
        page.on("response", lambda response: response.status >= 400 and failed.append(response.url))
        page.goto(server.url + path)
        return page

    host = visit("/")
    friend = visit(create_table(host, seats="2", rounds="1").partition(PATH)[2])
    press(friend, "Join")
    expect(host.locator(".seat")).to_have_count(2)
    host.locator("#controls button.gold").click()
    play_to_the_end(host, friend)

    server.manage("shell", "-c", f"User.objects.create_superuser('staff', '{PASSWORD}')")
    admin = visit("/admin")
    admin.get_by_label("Username").fill("staff")
    admin.get_by_label("Password").fill(PASSWORD)
    press(admin, "Log in")
    admin.get_by_role("link", name="Tables", exact=True).click()
    admin.get_by_role("link", name="Dashain").and_(admin.locator("#result_list a")).first.click()
    admin.get_by_role("link", name="Verify the match").click()
    expect(admin.get_by_text("Verified.")).to_be_visible()
    cookies = {cookie["name"]: cookie["path"] for cookie in admin.context.cookies()}
    assert cookies == {"inbetween_sessionid": f"{PATH}/", "inbetween_csrftoken": f"{PATH}/"}

    docs = visit("/api/docs/")
    docs.locator("#operations-accounts-create_guest .opblock-summary").click()
    press(docs, "Try it out")
    press(docs, "Execute")
    expect(docs.locator(".live-responses-table")).to_contain_text("token")
    assert [url for url in failed if not url.endswith("favicon.ico")] == []
