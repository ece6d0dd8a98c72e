"""Simultaneous requests with real commits. On PostgreSQL each race is also shown to go wrong without its lock."""

import threading
from contextlib import suppress
from datetime import datetime
from functools import partial

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection

from accounts.signals import account_erased
from games.models import Table, storage
from games.records.audit import audit_all
from games.services import deadlines
from games.services.lobby import tables
from inbetween_api.db import database
from tests.support.client import Caller, at, by_code, seats_of, stopped, two_players
from tests.support.clock import tick_with_no_outage
from tests.support.races import code_of, together

pytestmark = pytest.mark.django_db(transaction=True)


def collide(monkeypatch, *calls):
    """Holds each call after it has read the table until the other has too, which a lock makes impossible."""
    both_have_read, lock_game = threading.Barrier(len(calls)), storage.lock_game

    def lock_then_wait(*args, **kwargs):
        game = lock_game(*args, **kwargs)
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.5)
        return game

    with monkeypatch.context() as patch:
        patch.setattr(storage, "lock_game", lock_then_wait)
        return together(*calls)


def two_bets(monkeypatch, host, friend):
    table = two_players(host, friend, cards="3H QS 7D", auto_deal=True)
    bet = code_of(host, "post", at(table, "bet"), {"amount": 3, "turn": 1})
    return sorted(collide(monkeypatch, bet, bet)) == ["ok", "stale_turn"]


def bet_and_timeout(monkeypatch, host, friend):
    table = two_players(host, friend, cards="3H QS 7D 2C KC AC", auto_deal=True, turn_seconds=30)
    deadline = datetime.fromisoformat(table["turn"]["deadline"])
    tick_with_no_outage(deadline.replace(year=2001))
    deadlines.ClockState.objects.update(beat_at=deadline)
    bet = code_of(host, "post", at(table, "bet"), {"amount": 3, "turn": 1})
    outcome = collide(monkeypatch, bet, lambda: deadlines.tick(deadline))
    was_postponed = Table.objects.exclude(due_at=Table.objects.get().deadline).exists()
    return outcome in (["ok", 0], ["stale_turn", 1]) and not was_postponed


def last_seat(monkeypatch, host, friend):
    path = f"invites/{host.create(rules={'seats': 2})['invite_code']}/join/"
    joins = [code_of(caller, "post", path) for caller in (friend, Caller.guest())]
    return sorted(collide(monkeypatch, *joins)) == ["ok", "table_full"]


def leave_and_move(monkeypatch, host, friend):
    table = two_players(host, friend, cards="3H QS 7D", auto_deal=True)
    leave, bet = (
        code_of(friend, "delete", at(table, "seats", 1)),
        code_of(host, "post", at(table, "bet"), {"amount": 3}),
    )
    return collide(monkeypatch, leave, bet) in (["ok", "ok"], ["ok", "not_playing"])


RACES = [two_bets, bet_and_timeout, last_seat, leave_and_move]


@pytest.mark.parametrize("race", RACES)
def test_a_race_has_one_clean_outcome(monkeypatch, host, friend, race):
    assert race(monkeypatch, host, friend)
    assert [faults for _, faults in audit_all()] == [[]]


@pytest.mark.postgres
@pytest.mark.parametrize("race", RACES)
def test_the_same_race_goes_wrong_without_the_lock(monkeypatch, host, friend, race):
    monkeypatch.setattr(database, "row_lock", lambda *args, **kwargs: "")
    assert not race(monkeypatch, host, friend)


def test_simultaneous_quick_matches_share_tables_and_overfill_none():
    callers = [Caller.guest() for _ in range(10)]
    together(*(lambda caller=caller: caller.post("quick-match/") for caller in callers))
    assert sorted((table.seats.count(), table.status) for table in Table.objects.all()) == [
        (2, "waiting"),
        (4, "playing"),
        (4, "playing"),
    ]


def test_simultaneous_rematches_make_one_table(host, friend):
    table = two_players(host, friend)
    friend.move(host.move(table, "stop"), "stop")
    first, second = together(*(lambda caller=caller: caller.post(at(table, "rematch")) for caller in (host, friend)))
    assert first["id"] == second["id"]


def test_a_duplicate_in_flight_waits_for_the_first_answer(host):
    sends = [lambda: host.send("post", "tables/", {"start": True}, headers={"Idempotency-Key": "k"})] * 4
    responses = together(*sends)
    assert (len({response.content for response in responses}), Table.objects.count()) == (1, 1)
    assert sum(response.has_header("Idempotent-Replayed") for response in responses) == 3


@pytest.mark.postgres
def test_a_duplicate_gives_up_if_the_first_takes_too_long(host, monkeypatch):
    create, is_inside, may_finish = tables.create_table, threading.Event(), threading.Event()

    def create_slowly(**arguments):
        is_inside.set()
        may_finish.wait(30)
        return create(**arguments)

    def duplicate():
        is_inside.wait(30)
        database.query("SELECT set_config('lock_timeout', '50ms', false)")
        code = send()
        may_finish.set()
        return code

    monkeypatch.setattr(tables, "create_table", create_slowly)
    send = code_of(host, "post", "tables/", headers={"Idempotency-Key": "k"})
    assert together(send, duplicate) == ["ok", "request_in_flight"]


def rematch_seats_a_deleted_account(monkeypatch, host, friend):
    """The deletion is held just before its commit, for as long as the rematch can go on without it."""
    table = stopped(two_players(host, friend), host, friend)
    is_deleting, has_rematched, send = threading.Event(), threading.Event(), account_erased.send

    def send_then_wait(*args, **kwargs):
        send(*args, **kwargs)
        is_deleting.set()
        has_rematched.wait(1)

    def rematch():
        is_deleting.wait(30)
        new = host.rematch(table)
        has_rematched.set()
        return new

    monkeypatch.setattr(account_erased, "send", send_then_wait)
    _, new = together(lambda: friend.delete("me/"), rematch)
    return friend.user["id"] in seats_of(host.read(new), "user_id")


def test_a_rematch_never_seats_an_account_that_is_being_deleted(monkeypatch, host, friend):
    assert not rematch_seats_a_deleted_account(monkeypatch, host, friend)


@pytest.mark.postgres
def test_it_does_without_the_accounts_locks(monkeypatch, host, friend):
    monkeypatch.setattr(database, "lock_names", lambda *names: None)
    assert rematch_seats_a_deleted_account(monkeypatch, host, friend)


def test_a_watcher_who_races_the_rematch_can_read_it(monkeypatch, host, friend, stranger):
    table = stopped(two_players(host, friend), host, friend)
    new, _ = collide(monkeypatch, lambda: host.rematch(table), lambda: stranger.post(by_code(table, "watch")))
    assert stranger.read(new)["id"] == new["id"]


def test_of_two_who_take_over_one_seat_the_second_is_refused(monkeypatch, host, friend, stranger):
    path = by_code(host.create(start=True), "join")
    joins = [code_of(caller, "post", path, {"seat": 1}) for caller in (friend, stranger)]
    assert sorted(collide(monkeypatch, *joins)) == ["ok", "table_full"]


def test_no_password_is_hashed_inside_a_transaction(host, monkeypatch):
    in_transaction, encode, password = [], MD5PasswordHasher.encode, "three lamps and a kite"

    def note_and_encode(*arguments):
        in_transaction.append(connection.in_atomic_block)
        return encode(*arguments)

    monkeypatch.setattr(MD5PasswordHasher, "encode", note_and_encode)
    for path, body in (
        ("auth/register/", {"username": "maya", "password": password}),
        ("auth/recovery-code/", {"password": password}),
        ("auth/password/", {"old_password": password, "new_password": "four lamps and a swing"}),
    ):
        answers = together(*[partial(host.send, "post", path, body, headers={"Idempotency-Key": path})] * 3)
        assert len({(answer.status_code < 300, answer.content) for answer in answers}) == 1
        assert sum(answer.has_header("Idempotent-Replayed") for answer in answers) == 2
    assert set(in_transaction) == {False}
