"""Who may open a stream. Without `serve`, as here and under runserver, it gives what there is and ends."""

import time

from django.db import OperationalError

from games.models import storage
from tests.support.client import at


def test_a_stream_url_needs_no_token(host, anyone):
    table = host.create(start=True)
    response = anyone.send("get", table["stream_url"] + "&after=8", headers={"Accept": "text/event-stream"})
    assert [line for line in response.content.splitlines() if line.startswith(b"id")] == [b"id: 9", b"id: 10"]
    anyone.get(table["stream_url"] + "&after=11", expect="invalid")


def test_a_ticket_opens_one_tables_stream_and_nothing_else(host, anyone):
    table, other = host.create(), host.create()
    ticket = table["stream_url"].partition("?")[2]
    anyone.get(f"{at(other, 'stream')}?{ticket}", expect="not_authenticated")
    anyone.get(table["stream_url"] + "x", expect="not_authenticated")
    anyone.get(f"{at(table)}?{ticket}", expect="not_found")


def test_an_expired_address_is_replaced_by_a_fresh_one(host, anyone, monkeypatch):
    table, tomorrow = host.create(), time.time() + 24 * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    anyone.get(table["stream_url"], expect="not_authenticated")
    assert anyone.send("get", host.get(at(table, "stream-url"))["url"]).status_code == 200


def test_a_browser_is_told_to_come_back_while_the_database_is_away(host, anyone, monkeypatch):
    def fail(*_):
        raise OperationalError

    table = host.create()
    monkeypatch.setattr(storage, "load_game", fail)
    assert (
        anyone.send("get", table["stream_url"], headers={"Accept": "text/event-stream"}).content == b"retry: 1000\n\n"
    )
    anyone.get(table["stream_url"], expect="unavailable")
