"""Moves that arrive together share a transaction, and nobody can tell but by the speed."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import psycopg
import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone
from knox.models import AuthToken

from accounts.models import RateCount
from games.models import Table, storage
from games.records.audit import audit_all
from games.services import change, moves
from games.signals import match_ended
from inbetween_api.db import transactions
from inbetween_api.serving.sharing import batches
from tests.support.client import ROOT, at, piles, two_players

pytestmark = pytest.mark.django_db(transaction=True)

PLAYED, UNPLAYED = [200, 195], [195, 195]
ACTS, SEEN = {}, []


def site_middleware(get_response):
    """Does what the test has put in ACTS under the name in the X-Act header."""

    def middleware(request):
        SEEN.append(request.path)
        return ACTS.get(request.headers.get("X-Act"), lambda view: view())(lambda: get_response(request))

    return middleware


@pytest.fixture(autouse=True)
def site(settings, monkeypatch):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.site_middleware"]
    settings.SHARE_TRANSACTIONS = True
    # However slow the machine, no batch ends by the clock unless a test asks.
    monkeypatch.setattr(batches, "MOST_SECONDS_OPEN", 20)
    yield
    assert not any(faults for _, faults in audit_all())


@pytest.fixture
def tables(host, friend):
    made = [two_players(host, friend, cards="3H QS 7D 2C KC", auto_deal=True) for _ in range(3)]
    SEEN.clear()
    return made


@pytest.fixture
def stores(monkeypatch, tables):
    """How many tables each store has held."""
    sizes, store = [], storage.store
    monkeypatch.setattr(storage, "store", lambda changes: (store(changes), sizes.append(len(changes))))
    return sizes


def bet(caller, table, body=None, *, key=None, act=None):
    headers = {"Authorization": f"Bearer {caller.token}"} | ({"Idempotency-Key": key} if key else {})
    if act:
        ACTS[act.__name__], headers["X-Act"] = act, act.__name__
    return {"path": ROOT + at(table, "bet"), "body": body or {"amount": 5, "turn": 1}, "headers": headers}


def codes(replies):
    return [reply.body.get("code", "ok") for reply in replies]


def on_another_connection(read):
    def run():
        try:
            return read()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()


@pytest.mark.parametrize(("is_on", "sizes"), [(True, [3]), (False, [1, 1, 1]), ("auto", [1, 1, 1])])
def test_moves_are_stored_together_unless_that_is_off(at_once, host, tables, stores, settings, is_on, sizes):
    settings.SHARE_TRANSACTIONS = is_on
    replies = at_once(*(bet(host, table, key=table["id"]) for table in tables))
    assert (stores, len(SEEN)) == (sizes, 3)
    assert [reply.body["table"] for reply in replies] == [host.read(table) for table in tables]
    for reply, table in zip(replies, tables, strict=True):
        assert reply.body["events"] == host.everything(at(table, "events") + f"?after={table['version']}")


@pytest.mark.parametrize(
    ("changed", "sizes"),
    [
        ({}, [3]),
        ({"NUM_PROXIES": 1}, [3]),
        ({"DEFAULT_THROTTLE_CLASSES": ["rest_framework.throttling.BaseThrottle"]}, [1] * 3),
    ],
)
def test_auto_shares_unless_the_site_has_classes_of_its_own(at_once, host, tables, stores, settings, changed, sizes):
    settings.SHARE_TRANSACTIONS, settings.MIDDLEWARE = "auto", settings.MIDDLEWARE[:-1]
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | changed
    assert (codes(at_once(*(bet(host, table) for table in tables))), stores) == (["ok"] * 3, sizes)


def test_matches_that_share_their_players_end_in_one_batch(at_once, host, friend, stores, first_bet_wins):
    ending = [two_players(host, friend, rules={"on_empty_pot": "end"}, auto_deal=True) for _ in range(3)]
    stores.clear()
    in_transaction = []

    def receive(game, **_):
        in_transaction.append(connection.in_atomic_block and Table.objects.get(id=game.table.id).is_over)

    match_ended.connect(receive)
    replies = at_once(*(bet(host, table, {"amount": 10}) for table in ending))
    match_ended.disconnect(receive)
    assert (codes(replies), stores, in_transaction) == (["ok"] * 3, [3], [True] * 3)
    assert (host.get("me/stats/")["wins"], friend.get("me/stats/")["losses"]) == (3, 3)


def test_nothing_is_answered_before_its_commit(at_once, host, tables):
    stored = []

    def look(reply):
        version = on_another_connection(lambda: Table.objects.get(id=reply.body["table"]["id"]).version)
        stored.append(version == reply.body["table"]["version"])

    at_once(*(bet(host, table) for table in tables), on_reply=look)
    assert stored == [True] * 3


def test_refusals_spoil_no_other_move(at_once, host, friend, tables, stores):
    calls = [bet(friend, tables[0]), bet(host, tables[1]), bet(host, tables[2], {"amount": 999})]
    assert codes(at_once(*calls)) == ["not_your_turn", "ok", "amount_out_of_range"]
    assert (stores, len(SEEN)) == ([1], 3)
    assert [piles(host.read(table)) for table in tables] == [UNPLAYED, PLAYED, UNPLAYED]


def test_a_move_that_crashes_once_it_is_played_is_not_stored(at_once, host, tables, monkeypatch):
    decide = moves.decide

    def crash_at_the_second_table(**decision):
        played = decide(**decision)
        return 1 / 0 if str(decision["table_id"]) == tables[1]["id"] else played

    monkeypatch.setattr(moves, "decide", crash_at_the_second_table)
    assert codes(at_once(*(bet(host, table, key=table["id"]) for table in tables))) == ["ok", "server_error", "ok"]
    assert [piles(host.read(table)) for table in tables] == [PLAYED, UNPLAYED, PLAYED]


def crash(view):
    raise RuntimeError("oh")


def bad_read(view):
    connection.cursor().execute("SELECT * FROM no_such_table")


def write_then_crash(view):
    with transaction.atomic():
        RateCount.objects.create(key="site", attempts=1, resets_at=timezone.now())
        raise RuntimeError("oh")


def play_then_roll_back(view):
    with transaction.atomic():
        view()
        raise RuntimeError("oh")


@pytest.mark.parametrize("act", [crash, bad_read, write_then_crash, play_then_roll_back])
def test_a_middleware_that_fails_spoils_no_other_move(at_once, host, tables, act):
    replies = at_once(bet(host, tables[0]), bet(host, tables[1], act=act), bet(host, tables[2]))
    assert ([reply.status // 100 for reply in replies], len(SEEN)) == ([2, 5, 2], 3)
    assert [piles(host.read(table)) for table in tables] == [PLAYED, UNPLAYED, PLAYED]
    assert not RateCount.objects.filter(key="site").exists()


def test_a_middleware_may_read_before_the_view_and_still_share(at_once, host, tables, stores):
    def read_first(view):
        Table.objects.count()
        return view()

    assert (codes(at_once(*(bet(host, table, act=read_first) for table in tables))), stores) == (["ok"] * 3, [3])


def test_a_middleware_reads_what_its_view_wrote_and_keeps_its_own_writes(at_once, host, friend, tables):
    def note(view):
        response = view()
        pot = Table.objects.get(id=tables[1]["id"]).pot
        RateCount.objects.create(key=f"site {response.status_code}", attempts=pot, resets_at=timezone.now())
        return response

    calls = [bet(host, tables[0]), bet(host, tables[1], act=note), bet(friend, tables[2], act=note)]
    assert (codes(at_once(*calls)), len(SEEN)) == (["ok", "ok", "not_your_turn"], 3)
    notes = RateCount.objects.filter(key__startswith="site").values_list("key", "attempts")
    assert dict(notes) == {"site 200": 5, "site 409": 5}


@pytest.mark.parametrize("where", ["before the view", "in the view", "after the view"])
def test_the_others_do_not_wait_for_a_request_that_runs_long(at_once, host, tables, monkeypatch, where):
    monkeypatch.setattr(batches, "MOST_SECONDS_OPEN", 0.5)
    others_answered, answered, waits, decide = threading.Event(), [], [], moves.decide

    def stall(here):
        if here == where and not waits:
            waits.append(others_answered.wait(20))

    def slow(view):
        stall("before the view")
        response = view()
        stall("after the view")
        return response

    def decide_slowly(**decision):
        played = decide(**decision)
        if str(decision["table_id"]) == tables[1]["id"]:
            stall("in the view")
        return played

    def note(reply):
        answered.append(reply)
        if len(answered) == 2:
            others_answered.set()

    monkeypatch.setattr(moves, "decide", decide_slowly)
    replies = at_once(bet(host, tables[0]), bet(host, tables[1], act=slow), bet(host, tables[2]), on_reply=note)
    assert (codes(replies), waits, len(SEEN)) == (["ok"] * 3, [True], 3)
    assert [piles(host.read(table)) for table in tables] == [PLAYED] * 3


@pytest.mark.postgres
def test_the_others_do_not_wait_for_a_table_that_is_locked_elsewhere(at_once, host, tables, stores):
    with psycopg.connect(os.environ["DATABASE_URL"], dbname=connection.settings_dict["NAME"]) as elsewhere:
        elsewhere.execute("SELECT 1 FROM games_table WHERE id = %s FOR UPDATE", [tables[0]["id"]])
        replies = at_once(*(bet(host, table) for table in tables), on_reply=lambda _: elsewhere.rollback())
    assert (codes(replies), stores, len(SEEN)) == (["ok"] * 3, [2, 1], 3)


def test_of_two_moves_at_one_table_the_second_sees_the_first(at_once, host, tables):
    assert codes(at_once(bet(host, tables[0]), bet(host, tables[0]))) == ["ok", "stale_turn"]


def test_a_key_works_within_a_batch_and_across_them(at_once, host, tables):
    first, duplicate, reused = at_once(*(bet(host, table, key="k") for table in (tables[0], *tables[:2])))
    [later] = at_once(bet(host, tables[0], key='"k"'))
    assert first.body == duplicate.body == later.body
    assert [reply.headers.get("Idempotent-Replayed") for reply in (first, duplicate, later)] == [None, "true", "true"]
    assert (reused.body["code"], piles(host.read(tables[1]))) == ("idempotency_key_reused", UNPLAYED)


def test_a_token_that_is_due_is_renewed(at_once, host, tables):
    AuthToken.objects.update(expiry=timezone.now() + timedelta(days=1))
    assert codes(at_once(*(bet(host, table) for table in tables))) == ["ok"] * 3
    assert AuthToken.objects.get(user=host.user["id"]).expiry > timezone.now() + timedelta(days=179)


def test_a_write_that_the_database_refuses_spoils_no_other_move(at_once, host, tables, monkeypatch):
    complete_writes = change.Change._complete_writes

    def overdraw_the_second_pot(self):
        writes = complete_writes(self)
        self.table.pot -= 100 * (str(self.table.id) == tables[1]["id"])
        return writes

    monkeypatch.setattr(change.Change, "_complete_writes", overdraw_the_second_pot)
    assert codes(at_once(*(bet(host, table) for table in tables))) == ["ok", "server_error", "ok"]
    assert [piles(host.read(table)) for table in tables] == [PLAYED, UNPLAYED, PLAYED]


def test_a_commit_of_unknown_outcome_is_never_played_again(at_once, host, friend, tables, stores, monkeypatch):
    write_transaction = transactions.write_transaction

    @contextmanager
    def losing_the_acknowledgement():
        with write_transaction():
            yield
        if threading.current_thread().name.startswith("batches") and not connection.in_atomic_block:
            raise OperationalError

    monkeypatch.setattr(transactions, "write_transaction", losing_the_acknowledgement)
    calls = [bet(host, tables[0], key="k"), bet(host, tables[1]), bet(friend, tables[2])]
    assert (codes(at_once(*calls)), stores) == (["unavailable", "unavailable", "not_your_turn"], [2])
    retry = host.send("post", at(tables[0], "bet"), calls[0]["body"], headers={"Idempotency-Key": "k"})
    assert (retry["Idempotent-Replayed"], piles(retry.json()["table"])) == ("true", PLAYED)
