"""Apps, notices and merges, with real commits. On PostgreSQL, `RACES` also run without their locks."""

import threading

import pytest
from knox.models import AuthToken

from accounts.models import User
from accounts.services import apps, revoke_app
from accounts.signals import account_merged
from games.services.lobby import tables
from games.services.upkeep import merging
from inbetween_api.db import database, transactions
from live import notices
from live.models import QueuedNotice
from tests.support.apps import AppCaller
from tests.support.client import Caller, at, two_players
from tests.support.races import code_of, hold_first_call, together

pytestmark = pytest.mark.django_db(transaction=True)


def one_id_twice(monkeypatch):
    sign_in = code_of(AppCaller(), "post", "auth/external/", {"external_id": "kite"})
    meanwhile = hold_first_call(monkeypatch, apps, "_create_account")
    return (together(sign_in, meanwhile(sign_in)), User.objects.count(), AuthToken.objects.count()) == (
        ["ok", "ok"],
        1,
        1,
    )


def sign_in_and_revoke(monkeypatch):
    bot, meanwhile = AppCaller(), hold_first_call(monkeypatch, apps, "_give_token")
    together(lambda: bot.person("kite"), meanwhile(lambda: revoke_app(bot.app)))
    return not AuthToken.objects.exists()


def two_publishers(monkeypatch):
    bot = AppCaller()
    bot.person("kite").create(start=True)
    meanwhile = hold_first_call(monkeypatch, notices, "_schedule_deliveries")
    together(notices.publish, meanwhile(notices.publish))
    return [notice["type"] for notice in bot.everything("notices/")] == ["match_started", "your_turn"]


RACES = [one_id_twice, sign_in_and_revoke, two_publishers]


@pytest.mark.parametrize("race", RACES)
def test_a_race_has_one_clean_outcome(monkeypatch, race):
    assert race(monkeypatch)


@pytest.mark.postgres
@pytest.mark.parametrize("race", RACES)
def test_the_same_race_goes_wrong_without_the_lock(monkeypatch, race):
    monkeypatch.setattr(database, "lock_names", lambda *names: None)
    assert not race(monkeypatch)


def test_a_guest_is_merged_into_one_account_only(monkeypatch):
    guest, password = Caller.guest(), "three lamps and a kite"
    guest.play_out(guest.create(start=True, rules={"rounds": 1}))
    accounts = [Caller.registered(name, password) for name in ("maya", "ravi")]
    bodies = [{"username": name, "password": password, "merge_guest": True} for name in ("maya", "ravi")]
    first, second = (code_of(guest, "post", "auth/login/", body) for body in bodies)
    codes = together(first, hold_first_call(monkeypatch, account_merged, "send")(second))
    assert (codes, [each.get("me/stats/")["matches"] for each in accounts]) == (["ok", "not_authenticated"], [1, 0])


def test_a_match_that_ends_during_a_merge_is_counted_once(monkeypatch, friend):
    guest, account = Caller.guest(), Caller.registered("maya", "three lamps and a kite")
    table, body = (
        two_players(guest, friend),
        {"username": "maya", "password": "three lamps and a kite", "merge_guest": True},
    )
    meanwhile = hold_first_call(monkeypatch, merging, "_copy_roles")
    together(lambda: guest.post("auth/login/", body), meanwhile(lambda: friend.delete(at(table, "seats", 1))))
    assert (account.get("me/stats/")["wins"], account.get("me/matches/")["results"][0]["my_result"]) == (1, "win")


@pytest.mark.postgres
def test_resuming_misses_no_notice_whose_transaction_commits_late():
    bot, has_queued, may_commit = AppCaller(), threading.Event(), threading.Event()
    slow, quick = bot.person("slow"), bot.person("quick")

    def start_slowly():
        with transactions.write_transaction():
            tables.create_table(host=User.objects.get(id=slow.user["id"]), start=True)
            has_queued.set()
            may_commit.wait(30)
            return QueuedNotice.objects.latest("id").id

    def start_and_read():
        has_queued.wait(30)
        try:
            quick.create(start=True)
            return QueuedNotice.objects.earliest("id").id, bot.everything("notices/")
        finally:
            may_commit.set()

    slow_place, (quick_place, seen) = together(start_slowly, start_and_read)
    assert slow_place < quick_place, "The two did not commit out of order."
    later = bot.everything(f"notices/?after={seen[-1]['id']}")
    assert [notice["external_id"] for notice in (*seen, *later)] == ["quick", "quick", "slow", "slow"]
