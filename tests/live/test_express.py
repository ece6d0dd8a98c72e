"""The batched path for moves must be indistinguishable from the ordinary view, or stand aside."""

import json
import re
from contextlib import contextmanager
from io import BytesIO
from uuid import UUID

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from accounts import limits
from accounts.models import User
from games.api.express import answer_moves
from games.selectors.audit import audit_all
from inbetween_api import database
from inbetween_api.http.middleware import REFUSAL_KEY
from tests.support.client import ROOT, at, piles, two_players

pytestmark = pytest.mark.django_db(transaction=True)


def bet(caller, table, body=b'{"amount": 5}', **extra):
    return {
        "PATH_INFO": ROOT + at(table, "bet"),
        "CONTENT_TYPE": "application/json",
        "HTTP_HOST": "testserver",
        "HTTP_AUTHORIZATION": f"Bearer {caller.token}",
        "wsgi.input": BytesIO(body),
        **extra,
    }


@pytest.fixture
def new_table(host, friend):
    return lambda: two_players(host, friend, cards="3H QS 7D 2C KC", auto_deal=True)


def test_its_answer_is_the_ordinary_views(host, new_table):
    def anonymous(content):
        return re.sub(r'"(id|at|created_at|invite_code|commitment|stream_url)":"[^"]*"', "", content.decode())

    sent = {"Origin": "https://cards.example", "X-Request-ID": "same"}
    ordinary = host.send("post", at(new_table(), "bet"), {"amount": 5}, headers=sent)
    [express] = answer_moves([bet(host, table := new_table(), HTTP_ORIGIN=sent["Origin"], HTTP_X_REQUEST_ID="same")])
    assert anonymous(express.body) == anonymous(ordinary.content)
    assert {name.decode(): value.decode() for name, value in express.headers} == dict(ordinary.headers)
    assert json.loads(express.body)["table"] == host.read(table)


def test_many_moves_take_the_statements_of_one(host, new_table):
    counts = []
    for size in (1, 6):
        batch = [bet(host, new_table()) for _ in range(size)]
        with CaptureQueriesContext(connection) as queries:
            assert all(answer_moves(batch))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert not any(faults for _, faults in audit_all())


def test_whatever_is_not_a_plain_success_is_left_untouched(host, friend, stranger, new_table, settings):
    table, other, settings.ALLOWED_HOSTS = new_table(), new_table(), ["testserver"]
    doubtful = [
        bet(friend, table),
        bet(stranger, table),
        bet(host, table, b'{"amount": 999}'),
        bet(host, table, b'{"amount": 5, "turn": 2}'),
        bet(host, table, b'{"amuont": 5}'),
        bet(host, table, b"{"),
        bet(host, table, CONTENT_TYPE="text/plain"),
        bet(host, table, HTTP_ACCEPT="text/html"),
        bet(host, table, HTTP_HOST="elsewhere.example"),
        bet(host, table, HTTP_AUTHORIZATION="Bearer revoked"),
        bet(host, table, HTTP_IDEMPOTENCY_KEY=""),
        bet(host, table, **{"inbetween.arrived": -10}),
    ]
    assert [answer_moves([request]) for request in doubtful] == [[None]] * len(doubtful)
    answers = answer_moves([*doubtful, bet(host, other), bet(host, other)])
    assert [bool(answer) for answer in answers] == [False] * len(doubtful) + [True, False]
    assert (host.read(table), piles(host.read(other))) == (table, [200, 195])


def test_the_write_limit_holds_and_counts_a_request_once(host, new_table, monkeypatch):
    batch = [bet(host, new_table()) for _ in range(3)]
    refused = bet(host, new_table(), b'{"amount": 999}')
    monkeypatch.setattr(limits, "WRITES", limits.WorkerLimit("moves", 3, 60))
    assert answer_moves([refused]) == [None]
    limits.spend_write(refused, User(id=UUID(host.user["id"])))
    assert [bool(answer) for answer in answer_moves(batch)] == [True, True, False]


def test_a_move_with_many_computer_turns_behind_it_is_left_to_play_alone(host):
    rules = {"rounds": 50, "starting_chips": 400, "ante": 20, "post_multiplier": 10}
    table = host.create(rules=rules, stacked_cards="3H QS QD", auto_deal=True, start=True, difficulty="easy")
    assert (answer_moves([bet(host, table, b'{"amount": 80}')]), host.read(table)) == ([None], table)


def test_its_keys_are_the_ordinary_views(host, new_table):
    table, other = new_table(), new_table()
    [first] = answer_moves([bet(host, table, HTTP_IDEMPOTENCY_KEY='"k"')])
    again = host.send("post", at(table, "bet"), {"amount": 5}, headers={"Idempotency-Key": "k"})
    assert (again.content, again["Idempotent-Replayed"]) == (first.body, "true")
    reused, innocent = answer_moves([bet(host, other, HTTP_IDEMPOTENCY_KEY="k"), bet(host, new_table())])
    assert (reused, innocent.status, host.read(other)) == (None, 200, other)


def test_a_key_taken_meanwhile_undoes_the_move(host, new_table):
    tables = [new_table(), new_table()]
    assert answer_moves([bet(host, table, HTTP_IDEMPOTENCY_KEY="k") for table in tables]) == [None, None]
    assert [host.read(table) for table in tables] == tables


def test_a_commit_of_unknown_outcome_is_never_played_again(host, new_table, monkeypatch):
    request, write_transaction = bet(host, new_table()), database.write_transaction

    @contextmanager
    def losing_the_acknowledgement():
        with write_transaction():
            yield
        raise OperationalError

    monkeypatch.setattr(database, "write_transaction", losing_the_acknowledgement)
    assert (answer_moves([request]), request[REFUSAL_KEY].code) == ([None], "unavailable")
