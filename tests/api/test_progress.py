"""Matches are judged once, and what is found adds up to a player's progress."""

from collections import Counter
from itertools import count
from urllib.parse import quote
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.shuffle import Shoe
from games.models import PendingReview, Seat, SeatReview, Table
from games.records import judging, progress, reviews
from games.services import operations
from tests.support.client import at, by_code, simple_move
from tests.support.clock import run_out_the_clock
from tests.support.clubs import card_for, claim, club_table, new_club

PARTS = ("skill", "luck", "antes_and_fees", "pot_share")


def play(caller, **settings):
    return caller.play_out(caller.create(start=True, **{"rules": {"rounds": 3, "seats": 3}} | settings))


def forbid_replays(monkeypatch):
    monkeypatch.delattr(reviews, "review_of")


def test_it_is_the_sum_of_the_reviews_of_finished_matches(host, monkeypatch):
    monkeypatch.setattr(progress, "_MATCHES_AT_ONCE", 2)
    tables = [play(host, preset=preset) for preset in ("dashain", "acey_deucey", "red_dog", "acey_deucey")]
    whole = host.get("me/progress/")
    seats = [host.get(at(table, "review"))["seats"][0] for table in tables]
    for part in (*PARTS, "net", "given_up"):
        assert whole[part] == pytest.approx(sum(seat[part] for seat in seats))
    turns, results = (
        host.everything("me/turns/"),
        Counter(match["my_result"] for match in host.everything("me/matches/")),
    )
    assert +Counter(whole["verdicts"]) == Counter(turn["verdict"] for turn in turns if turn["verdict"])
    assert [whole[name] for name in ("matches", "wins", "draws", "losses")] == [
        4,
        *map(results.__getitem__, ("win", "draw", "loss")),
    ]
    with_a_stake = [turn for turn in turns if turn["odds"] and turn["outcome"] != "no_gap"]
    assert {row["spread"]: row["decisions"] for row in whole["by_spread"]} == Counter(
        turn["spread"] for turn in with_a_stake
    )

    play(host, stacked_cards=["2H"])
    operations.void(table_id=UUID(play(host)["id"]))
    operations.abandon(table_id=UUID(host.create(start=True)["id"]))
    host.create(start=True)
    assert host.get("me/progress/") == whole
    assert host.get("me/progress/?preset=acey_deucey")["net"] == seats[1]["net"] + seats[3]["net"]


def test_months_are_in_the_zone_that_is_asked_for(host):
    for started_at in ("2026-09-30T18:14Z", "2026-09-30T18:15Z"):
        Seat.objects.filter(table=play(host)["id"]).update(started_at=started_at)
    for zone, expected in (("UTC", {"2026-09": 2}), ("Asia/Kathmandu", {"2026-09": 1, "2026-10": 1})):
        assert {row["month"]: row["matches"] for row in host.get(f"me/progress/?tz={zone}")["by_month"]} == expected


def test_one_who_takes_over_answers_only_for_their_own_turns(host, friend):
    table = host.create(start=True, rules={"rounds": 6, "seats": 2, "ante_every_round": True, "max_bet": 5})
    while table["status"] == "playing":
        if table["round"] == 3 and table["seats"][1]["kind"] == "bot":
            table = friend.post(by_code(table, "join"), {"seat": 1})
        action, body = simple_move(table["legal"])
        table = (host, friend)[table["turn"]["seat"]].move(table, action, **body)
    own, [match] = friend.get("me/progress/"), friend.everything("me/matches/")
    assert own["net"] == match["net"] == pytest.approx(sum(own[part] for part in PARTS))
    assert sum(own["verdicts"].values()) == sum(bool(turn["verdict"]) for turn in friend.everything("me/turns/"))


@pytest.mark.parametrize("is_the_clocks", [False, True])
def test_a_habit_leads_to_its_turn_and_the_clocks_moves_are_none(host, monkeypatch, is_the_clocks):
    monkeypatch.setattr(Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("2H", "KS", "7D")))
    for played in range(1, 6):
        table = host.create(
            start=True, auto_deal=True, turn_seconds=60, rules={"seats": 2, "rounds": 1, "ties": "draw"}
        )
        if is_the_clocks:
            run_out_the_clock(table)
        else:
            host.move(table, "pass")
        own = host.get("me/progress/")
        assert (own["matches"], bool(own["costliest"])) == (played, not is_the_clocks)
        assert [(each["kind"], each["count"]) for each in own["habits"]] == [("passes_good_spreads", 5)] * (
            played == 5 and not is_the_clocks
        )
    for habit in own["habits"]:
        shown = host.get(at({"id": habit["example"]["table"]}, "review"))["results"][0]
        assert (shown["turn"], 5 * shown["given_up"]) == (habit["example"]["turn"], pytest.approx(habit["cost"]))


def test_all_four_take_a_club_and_a_claim_moves_no_review(host, friend, stranger, monkeypatch):
    club = new_club(host, friend, rules={"rounds": 1})
    inside = friend.play_out(friend.move(club_table(club, friend), "start"))
    play(friend)
    for name, field in (("matches", "id"), ("turns", "table"), ("ledger", "table")):
        assert {row[field] for row in friend.everything(f"me/{name}/?club={club['id']}")} == {inside["id"]}
    in_the_club = friend.get(f"me/progress/?club={club['id']}")
    claim(stranger, card_for(host, club, friend))
    forbid_replays(monkeypatch)
    assert (stranger.get("me/progress/"), in_the_club["matches"]) == (in_the_club, 1)
    friend.get("me/progress/?club=Thapa", expect="invalid")


def test_turns_are_filtered_by_verdict(host):
    for _ in range(3):
        play(host)
    turns = host.everything("me/turns/")
    for wanted in ({"best"}, {"good", "inaccuracy", "mistake", "blunder"}):
        found = host.everything(f"me/turns/?page_size=2&verdict={','.join(wanted)}")
        assert found == [turn for turn in turns if turn["verdict"] in wanted]
    host.get("me/turns/?verdict=awful", expect="invalid")


def test_what_was_said_in_play_is_what_is_stored_and_nothing_is_replayed_again(host, monkeypatch):
    table = host.create(start=True, preset="acey_deucey", rules={"rounds": 4})
    while table["round"] < 4:
        action, body = simple_move(table["legal"])
        table = host.move(table, action, **body)
    paths = (at(table, "review"), "me/turns/")
    in_play = list(map(host.everything, paths))
    host.play_out(table)
    assert (SeatReview.objects.count(), judging.judge_pending(), PendingReview.objects.count()) == (0, False, 0)
    forbid_replays(monkeypatch)
    assert [host.everything(path)[: len(rows)] for path, rows in zip(paths, in_play, strict=True)] == in_play


def test_too_much_judging_is_refused_and_the_job_takes_it_first(host, friend, monkeypatch):
    others, own = play(friend), [play(host) for _ in range(2)]
    monkeypatch.setattr(judging, "EVENTS_A_SECOND", 20)
    monkeypatch.setattr(judging, "_EVENTS_AT_ONCE", 1)
    for path in ("me/turns/", at(own[0], "review"), "me/progress/"):
        answer = host.send("get", path)
        assert (answer.status_code, int(answer["Retry-After"]) > 0, SeatReview.objects.count()) == (503, True, 0)
    assert [judging.judge_pending() for _ in own] == [True, True]
    assert (host.get("me/progress/")["matches"], str(PendingReview.objects.get().table_id)) == (2, others["id"])
    assert len(friend.send("get", "me/turns/?format=csv").getvalue().splitlines()) == 1 + len(
        friend.everything("me/turns/")
    )


def test_a_busy_server_judges_only_what_a_request_is_waiting_for(host, monkeypatch):
    play(host)
    monkeypatch.setattr("time.process_time", count().__next__)
    assert (judging.judge_pending(), SeatReview.objects.count()) == (False, 0)
    monkeypatch.setattr(judging, "EVENTS_A_SECOND", 1)
    host.get("me/progress/", expect="unavailable")
    judging.judge_pending()
    assert host.get("me/progress/")["matches"] == 1


def test_a_match_that_cannot_be_judged_holds_up_no_other(host, caplog):
    broken, _ = play(host), play(host)
    Table.objects.filter(id=broken["id"]).update(rules_version=99)
    for _ in range(2):
        judging.judge_pending()
    assert (str(PendingReview.objects.get().table_id), caplog.text.count("could not be judged")) == (broken["id"], 1)


@pytest.mark.parametrize("path", ["me/turns/?format=csv", "me/progress/"])
def test_judged_matches_need_no_statement_each(host, path):
    def statements():
        while PendingReview.objects.exists():
            judging.judge_pending()
        with CaptureQueriesContext(connection) as made:
            host.send("get", path).getvalue()
        return len(made)

    play(host)
    for_one = statements()
    for _ in range(4):
        play(host)
    assert statements() == for_one


def test_a_computer_is_found_by_its_name_and_either_of_two_texts_is_enough(host):
    named, plain = play(host, name="हाम्रो दसैँ टेबल"), play(host)
    play(host, preset="red_dog", rules={"seats": 1, "rounds": 1})
    for query in ("opponent=computer 1", "search=दसैँ&or_search=Dashain"):
        assert [match["id"] for match in host.everything(f"me/matches/?{quote(query, safe='=&')}")] == [
            plain["id"],
            named["id"],
        ]


def test_the_totals_are_of_every_listed_match(host, friend, stranger):
    table = host.create(rules={"seats": 3}, stacked_cards="3H QS")
    for person in (friend, stranger):
        person.join(table)
    host.move(table, "start")
    stranger.delete(at(table, "seats", 2))
    assert stranger.get("me/matches/totals/") == {"wins": 0, "draws": 0, "losses": 1}
    assert stranger.get("me/matches/totals/?result=win")["losses"] == 0


def test_a_match_that_was_never_queued_is_queued_by_the_request_that_needs_it(host, monkeypatch):
    play(host)
    PendingReview.objects.all().delete()
    monkeypatch.setattr(judging, "EVENTS_A_SECOND", 1)
    host.get("me/progress/", expect="unavailable")
    judging.judge_pending()
    assert host.get("me/progress/")["matches"] == 1


def test_either_side_of_a_pair_of_eights_is_no_wrong_direction(host, monkeypatch):
    monkeypatch.setattr(Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("8H", "8S", "9D")))
    rules = {"seats": 2, "rounds": 1, "ties": "draw", "pairs": "higher_lower", "allow_pass": False}
    for direction in ("higher", "lower"):
        table = host.create(start=True, auto_deal=True, rules=rules, name=direction)
        host.play_out(host.move(table, "bet", amount=table["legal"]["bet"]["max"], direction=direction))
        assert host.get(f"me/progress/?search={direction}")["costliest"]["kind"] == "bets_too_much"
