"""Work on an account beside work on its tables, on PostgreSQL. Each race is also run without what prevents it."""

from uuid import UUID

import pytest

from accounts.services import lock_accounts
from accounts.signals import account_erased, account_locked, account_merged
from games.models import Standing, storage
from games.records import ranking
from games.services import change, locks, operations
from games.services.lobby import rematches
from games.signals import match_voided
from inbetween_api.db import database, transactions
from live import notices
from live.models import Notice, QueuedNotice
from tests.support.client import Caller, at, seats_of, stopped, two_players
from tests.support.races import code_of, hold_first_call, together

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgres]

LOGIN = {"username": "maya", "password": "three lamps and a kite"}


def merging(guest):
    return code_of(guest, "post", "auth/login/", LOGIN | {"merge_guest": True})


def ending(table, loser):
    return code_of(loser, "delete", at(table, "seats", loser.read(table)["my_seats"][0]))


def void_during_a_merge(monkeypatch, host, friend):
    account, table = Caller.registered(**LOGIN), stopped(two_players(host, friend), host, friend)
    told = []
    monkeypatch.setattr(match_voided, "send", lambda sender, game: told.append(str(game.seats[1].user_id)))
    meanwhile = hold_first_call(monkeypatch, account_merged, "send")
    together(merging(friend), meanwhile(lambda: operations.void(table_id=UUID(table["id"]))))
    return not Standing.objects.exists() and told == [account.user["id"]]


def rematch_during_a_merge(monkeypatch, host, friend):
    account, table = Caller.registered(**LOGIN), stopped(two_players(host, friend), host, friend)
    meanwhile = hold_first_call(monkeypatch, account_merged, "send")
    _, new = together(merging(friend), meanwhile(lambda: host.rematch(table)))
    return seats_of(new, "user_id") == [host.user["id"], account.user["id"]]


def deletion_as_one_of_its_matches_ends(monkeypatch, host, friend):
    # The deletion takes the tables in the order of their ids, so this ends the one that it has not reached.
    last = max((two_players(host, friend) for _ in range(2)), key=lambda table: table["id"])
    ends, meanwhile = ending(last, friend), hold_first_call(monkeypatch, change, "_store")
    return together(code_of(host, "delete", "me/"), meanwhile(ends)) == ["ok", "not_playing"]


def deletion_as_its_opponents_end_their_own_match(monkeypatch, host, friend):
    opponents = sorted((friend, Caller.guest()), key=lambda person: person.user["id"])
    tables = sorted((host.create(rules={"seats": 2}) for _ in opponents), key=lambda table: table["id"])
    # The deletion reaches their standings in the opposite order to their own match.
    for table, opponent in zip(tables, reversed(opponents), strict=True):
        host.move(opponent.join(table), "start")
    ends, meanwhile = ending(two_players(*opponents), friend), hold_first_call(monkeypatch, change, "_store")
    return together(code_of(host, "delete", "me/"), meanwhile(ends)) == ["ok", "ok"]


def registration_as_a_match_ends(monkeypatch, host, friend):
    ends, meanwhile = ending(two_players(host, friend), friend), hold_first_call(monkeypatch, change, "_store")
    return together(ends, meanwhile(code_of(host, "post", "auth/register/", LOGIN | {"name": "M"}))) == ["ok", "ok"]


def leaving_the_leaderboard_as_a_first_match_ends(monkeypatch, host, friend):
    ends = ending(two_players(host, friend), friend)
    meanwhile = hold_first_call(monkeypatch, storage, "add_to_standings")
    together(ends, meanwhile(code_of(host, "patch", "me/", {"on_leaderboard": False})))
    return set(Standing.objects.filter(user=host.user["id"]).values_list("listed", flat=True)) == {False}


def has_no_notices(person):
    return not any(model.objects.filter(user_id=person.user["id"]).exists() for model in (Notice, QueuedNotice))


def erasure_while_notices_are_published(monkeypatch, host, friend):
    two_players(host, friend)
    meanwhile = hold_first_call(monkeypatch, notices, "_schedule_deliveries")
    together(notices.publish, meanwhile(lambda: host.delete("me/")))
    return has_no_notices(host)


def publishing_during_an_erasure(monkeypatch, host, friend):
    two_players(host, friend)
    meanwhile = hold_first_call(monkeypatch, account_erased, "send")
    together(lambda: host.delete("me/"), meanwhile(notices.publish))
    return has_no_notices(host)


def without_locking_the_accounts_tables(monkeypatch):
    monkeypatch.setattr(account_locked, "send", lambda *args, **kwargs: None)


def without_checking_who_sits_there_now(monkeypatch):
    def lock_once(table_id, caller):
        return lock_accounts(caller, locks._people_at(table_id, caller))

    monkeypatch.setattr(rematches, "lock_people_at", lock_once)


def without_leaving_standings_until_last(monkeypatch):
    monkeypatch.setattr(transactions, "before_commit", lambda writer, item: writer([item]))


def without_either(monkeypatch):
    without_locking_the_accounts_tables(monkeypatch)
    without_leaving_standings_until_last(monkeypatch)


def without_named_locks(monkeypatch):
    monkeypatch.setattr(database, "lock_names", lambda *names: None)


RACES = {
    void_during_a_merge: without_locking_the_accounts_tables,
    rematch_during_a_merge: without_checking_who_sits_there_now,
    deletion_as_one_of_its_matches_ends: without_either,
    deletion_as_its_opponents_end_their_own_match: without_leaving_standings_until_last,
    registration_as_a_match_ends: without_locking_the_accounts_tables,
    leaving_the_leaderboard_as_a_first_match_ends: without_named_locks,
}


@pytest.mark.parametrize("race", [*RACES, publishing_during_an_erasure, erasure_while_notices_are_published])
def test_a_race_has_one_clean_outcome(monkeypatch, host, friend, race):
    assert race(monkeypatch, host, friend)
    assert list(ranking.audit_standings()) == []


@pytest.mark.parametrize(("race", "undo_the_fix"), RACES.items())
def test_the_same_race_goes_wrong_without_its_fix(monkeypatch, host, friend, race, undo_the_fix):
    undo_the_fix(monkeypatch)
    assert not race(monkeypatch, host, friend)


def test_matches_that_end_together_on_one_score_are_all_counted(anyone):
    pairs = [(Caller.guest(), Caller.guest()) for _ in range(6)]
    assert together(*(ending(two_players(*pair), pair[1]) for pair in pairs)) == ["ok"] * 6
    assert [row["rank"] for row in anyone.everything("leaderboard/")] == [1] * 6 + [7] * 6
