import time
from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from accounts.services import rotate_key
from games.models import Seat
from games.services import moves, operations
from games.services.upkeep.cleanup import clean_up
from inbetween_api.db import transactions
from live.models import Notice, QueuedNotice
from tests.support.apps import AppCaller
from tests.support.client import Caller, at, simple_move, stopped, two_players
from tests.support.clock import run_out_the_clock


def heard(caller, *fields, after=0):
    notices = caller.everything(f"notices/?after={after}&page_size=3")
    return [tuple(notice[field] for field in fields) if fields else notice["type"] for notice in notices]


def streamed_ids(caller, path, **options):
    response = caller.send("get", path, **options)
    assert response.status_code == 200
    return [int(line[4:]) for line in response.content.splitlines() if line.startswith(b"id: ")]


def test_each_player_hears_of_the_start_each_of_their_turns_and_the_end(host, friend, stranger):
    table, awaited = two_players(host, friend, rules={"seats": 3, "rounds": 4}, turn_seconds=30), {}
    while turn := table["turn"]:
        awaited.setdefault(turn["number"], (turn["seat"], turn["deadline"]))
        action, body = simple_move(table["legal"])
        table = (host, friend)[turn["seat"]].move(table, action, **body)
    for own_seat, person in enumerate((host, friend)):
        turns = [("your_turn", number, *facts) for number, facts in awaited.items() if facts[0] == own_seat]
        ends = [(kind, None, None, None) for kind in ("match_started", "match_ended")]
        assert heard(person, "type", "turn", "seat", "deadline") == [ends[0], *turns, ends[1]]
        assert set(heard(person, "user_id", "external_id", "table")) == {(person.user["id"], None, table["id"])}
    assert (len(awaited), heard(stranger)) == (8, [])


def test_a_turn_is_told_once_whatever_befalls_it(host, friend):
    table = two_players(host, friend, cards="3H QS", turn_seconds=30)
    run_out_the_clock(table)
    operations.pause(table_id=UUID(table["id"]))
    operations.resume(table_id=UUID(table["id"]))
    assert host.read(table)["turn"]["phase"] == "bet"
    assert (heard(host), heard(friend)) == (["match_started", "your_turn"], ["match_started"])
    run_out_the_clock(host.read(table))
    assert heard(friend) == ["match_started", "your_turn"]


def test_a_turn_that_opens_in_a_pause_is_told_when_it_can_be_played(host, friend):
    table = two_players(host, friend, rules={"seats": 3}, turn_seconds=30)
    operations.pause(table_id=UUID(table["id"]))
    host.delete(at(table, "seats", 0))
    assert (heard(friend), friend.everything("tables/?my_turn=true")) == (["match_started"], [])
    operations.resume(table_id=UUID(table["id"]))
    assert heard(friend, "type", "deadline")[1:] == [("your_turn", friend.read(table)["turn"]["deadline"])]


def test_a_shared_device_hears_of_each_of_its_seats(host):
    table = host.create(rules={"seats": 2}, stacked_cards="3H 4S")
    host.post(at(table, "seats"), {"kind": "local"})
    host.move(host.move(table, "start"), "deal")
    assert heard(host, "type", "seat") == [("match_started", None), ("your_turn", 0), ("your_turn", 1)]


def test_a_rematch_a_removal_and_a_cancellation_are_told(host, friend, stranger):
    old = stopped(two_players(host, friend), host, friend)
    seen = friend.get("notices/stream-url/")["latest"]
    new = host.rematch(old)
    friend.rematch(old)
    stranger.join(new | {"invite_code": host.patch(at(new), {"rules": {"seats": 3}})["invite_code"]})
    host.delete(at(new, "seats", 1))
    host.delete(at(new))
    assert heard(friend, "type", "table", after=seen) == [("rematch_offered", new["id"]), ("removed", new["id"])]
    assert heard(host, after=seen) == heard(stranger) == ["match_ended"]


def test_someone_whose_kept_seat_is_dropped_is_told(host, friend):
    new = host.rematch(stopped(two_players(host, friend), host, friend))
    host.move(new, "start", drop_unconfirmed=True)
    assert heard(friend)[-2:] == ["rematch_offered", "removed"]


def test_a_cursor_outlasts_the_account_whose_notice_it_was(db):
    bot = AppCaller()
    (person := bot.person("kite")).create(start=True)
    last = heard(bot, "id")[-1][0]
    person.delete("me/")
    assert (streamed_ids(bot, f"notices/stream/?after={last}"), heard(bot)) == ([], [])


def test_staff_removing_someone_in_mid_match_tells_them_only_that(host, friend):
    table = two_players(host, friend)
    operations.remove_player(table_id=UUID(table["id"]), seat_id=Seat.objects.get(number=1).id)
    assert (heard(friend), heard(host)[-1]) == (["match_started", "removed"], "match_ended")


def test_a_notice_is_undone_with_its_cause(host, friend):
    table = two_players(host, friend, cards="3H 4S")

    def deal_and_fail():
        with transactions.write_transaction():
            moves.decide(table_id=UUID(table["id"]), user=Seat.objects.get(number=0).user, move=moves.Move("deal"))
            assert QueuedNotice.objects.filter(turn=2).exists()
            raise TimeoutError

    with pytest.raises(TimeoutError):
        deal_and_fail()
    assert heard(friend) == ["match_started"]


def test_an_app_hears_for_its_own_accounts_only(host, anyone):
    bot, other = AppCaller(), AppCaller("Other")
    kite, maya = bot.person("kite"), bot.person("maya")
    table = kite.create()
    for person in (maya, host, other.person("kite")):
        person.join(table)
    kite.move(table, "start")
    assert heard(bot, "type", "external_id") == [
        ("match_started", "kite"),
        ("match_started", "maya"),
        ("your_turn", "kite"),
    ]
    assert [notice for notice in bot.everything("notices/") if notice["external_id"] == "maya"] == maya.everything(
        "notices/"
    )
    assert (len(heard(other)), "kite" in str(host.read(table))) == (1, False)
    anyone.get("notices/", expect="not_authenticated")
    maya.delete("me/")
    assert set(heard(bot, "external_id")) == {("kite",)}


def test_notices_are_kept_for_a_week_and_ids_never_start_again(host):
    host.play_out(host.create(start=True))
    ids = [each for (each,) in heard(host, "id")]
    clean_up(now=timezone.now() + timedelta(days=6))
    assert Notice.objects.count() == len(ids)
    clean_up(now=timezone.now() + timedelta(days=7, seconds=1))
    assert list(Notice.objects.values_list("id", flat=True)) == ids[-1:]


def test_a_stream_resumes_and_under_wsgi_ends_at_once(host):
    host.create(start=True)
    first, second = (each for (each,) in heard(host, "id"))
    assert streamed_ids(host, "notices/stream/") == [first, second]
    assert streamed_ids(host, "notices/stream/?after=0", headers={"Last-Event-ID": str(first)}) == [second]
    host.get(f"notices/stream/?after={second + 1}", expect="invalid")


def test_a_signed_address_reads_only_notices_and_ends_with_its_token_or_key(anyone, monkeypatch):
    bot = AppCaller()
    person = bot.person("kite")
    table = person.create(start=True)
    own, apps = (caller.get("notices/stream-url/")["url"] for caller in (person, bot))
    assert streamed_ids(anyone, own) == streamed_ids(anyone, apps) == [each for (each,) in heard(person, "id")]
    ticket, tables_ticket = own.partition("?")[2], table["stream_url"].partition("?")[2]
    for path in (
        f"notices/?{ticket}",
        f"{at(table, 'stream')}?{ticket}",
        f"notices/stream/?{tables_ticket}",
        own + "x",
    ):
        anyone.get(path, expect="not_authenticated")
    tomorrow = time.time() + 25 * 3600
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: tomorrow)
        anyone.get(own, expect="not_authenticated")
    person.post("auth/logout/")
    rotate_key(bot.app)
    for url in (own, apps):
        anyone.get(url, expect="not_authenticated")


def test_my_turn_lists_the_most_urgent_first(host, friend, anyone):
    untimed, later_untimed, slow, quick = (host.create(start=True, turn_seconds=each) for each in (None, None, 600, 30))
    two_players(friend, host), host.create(), host.play_out(host.create(start=True)), Caller.guest().create(start=True)
    expected = [host.read(table) for table in (quick, slow, untimed, later_untimed)]
    assert host.everything("tables/?my_turn=true&page_size=3") == expected
    assert host.everything("tables/?my_turn=true&preset=red_dog") == []
    anyone.get("tables/?my_turn=true", expect="not_authenticated")


def test_a_poller_is_told_when_its_id_is_above_any_so_far(host, friend):
    assert host.get("notices/")["reset"] is False
    for person in (host, friend):
        person.create(start=True)
    latest = friend.everything("notices/")[-1]["id"]
    pages = [host.get(f"notices/?after={after}") for after in (latest, latest + 1)]
    assert [(page["results"], page["reset"]) for page in pages] == [([], False), ([], True)]
