"""Languages in the production server, where requests share threads and transactions."""

import pytest

from games.models import storage
from inbetween_api.serving import gateway
from inbetween_api.serving.sharing import batches
from tests.support.client import ROOT, at, two_players

pytestmark = pytest.mark.django_db(transaction=True)

NEPALI = {"Accept-Language": "ne"}


def test_each_move_of_a_batch_is_answered_in_its_own_language(at_once, host, friend, settings, monkeypatch):
    tables = [two_players(host, friend, cards="3H QS 7D 2C KC", auto_deal=True) for _ in range(4)]
    sizes, store = [], storage.store
    monkeypatch.setattr(storage, "store", lambda changes: (store(changes), sizes.append(len(changes))))
    monkeypatch.setattr(batches, "MOST_SECONDS_OPEN", 20)
    settings.SHARE_TRANSACTIONS = True

    def bet(table, amount, language):
        headers = {"Authorization": f"Bearer {host.token}", "Accept-Language": language}
        return {"path": ROOT + at(table, "bet"), "body": {"amount": amount}, "headers": headers}

    replies = at_once(*map(bet, tables, (5, 99, 99, 5), ("en", "ne", "en", "ne")))
    assert sizes == [2]
    assert [(reply.headers["Content-Language"], reply.body.get("detail")) for reply in replies] == [
        ("en", None),
        ("ne", "रकम १ देखि १० सम्म हुनुपर्छ।"),
        ("en", "The amount must be from 1 to 10."),
        ("ne", None),
    ]


@pytest.mark.parametrize(
    ("call", "status"), [({"stalls": True}, 408), ({"body": {"name": "x" * 70_000}}, 413), ({}, 503)]
)
def test_the_gateways_own_refusals_are_translated(at_once, monkeypatch, call, status):
    monkeypatch.setattr(gateway, "UPLOAD_SECONDS", 1)
    monkeypatch.setattr(gateway, "MOST_QUEUED", 0)
    [reply] = at_once({"path": ROOT + "auth/guest/", "headers": NEPALI} | call)
    assert (reply.status, reply.headers["Content-Language"]) == (status, "ne")
    assert not any(letter.isascii() and letter.isalnum() for letter in reply.body["detail"])
