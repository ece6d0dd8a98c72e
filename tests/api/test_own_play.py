"""All of an account's play, as pages and as files that pandas reads."""

import io
from collections import Counter

import pandas as pd
import pytest

from games.api import own_lists
from games.models import SeatReview
from games.records import own_play, reviews
from inbetween_api.problems import Problem
from tests.support.client import Caller, at, simple_move, two_players
from tests.support.routes import OPERATIONS, calls_at

LISTS = ("matches", "turns", "ledger")


def frame(caller, name, query=""):
    response = caller.send("get", f"me/{name}/?format=csv&{query}")
    assert (response["Content-Type"], response.streaming) == ("text/csv; charset=utf-8", True)
    return pd.read_csv(io.BytesIO(response.getvalue()), parse_dates=["started_at"])


@pytest.fixture
def played(host, monkeypatch):
    monkeypatch.setattr(own_lists, "ROWS_A_PIECE", 2)
    monkeypatch.setattr(own_play, "_MATCHES_AT_ONCE", 2)
    rules = {"rounds": 3, "seats": 3}
    tables = [
        host.play_out(host.create(start=True, preset=name, rules=rules))
        for name in ("dashain", "acey_deucey", "red_dog")
    ]
    return [*tables, host.move(host.create(start=True), "stop"), host.create(start=True)]


def test_a_matchs_ledger_rows_add_up_to_its_result(host, played):
    matches, ledger = frame(host, "matches"), frame(host, "ledger")
    assert list(matches.id) == [table["id"] for table in played[::-1]]
    sums = ledger.groupby("table").net.sum().reindex(matches.id, fill_value=0)
    assert (
        list(sums)
        == list(matches.net)
        == [table["seats"][0]["chips"] - table["rules"]["starting_chips"] for table in played[::-1]]
    )
    assert ("buy_in" in set(ledger.kind), "ante" in set(ledger.kind)) == (False, True)
    assert (str(ledger.started_at.dt.tz), matches.counts.dtype) == ("UTC", bool)


def test_turns_have_the_reviews_odds_and_verdicts(host, played):
    turns, file = host.everything("me/turns/"), frame(host, "turns")
    assert list(zip(file.table, file.turn, strict=True)) == [(turn["table"], turn["number"]) for turn in turns]
    assert list(file.verdict.fillna("")) == [turn["verdict"] or "" for turn in turns]
    assert list(file.odds_win.dropna()) == pytest.approx([turn["played_odds"]["win"] for turn in turns if turn["odds"]])
    for table in played:
        mine = [turn for turn in turns if turn["table"] == table["id"]]
        stored = [turn for turn in host.everything(at(table, "turns")) if turn["seat"] == 0]
        assert [turn["net"] for turn in mine] == [turn["net"] for turn in stored]
        review = host.everything(at(table, "review"))
        for turn in mine:
            decisions = [each for each in review if each["turn"] == turn["number"]]
            assert turn["verdict"] in ([each["verdict"] for each in decisions] or [None])
            assert turn["odds"] == (decisions[-1]["odds"] if decisions else None)
            assert (turn["preset"], turn["at"] >= turn["started_at"]) == (table["preset"], True)


def test_a_turns_verdict_is_that_of_its_worst_decision(host):
    table = host.create(preset="acey_deucey", stacked_cards="AH KS 7D", auto_deal=True, start=True)
    host.move(host.move(table, "call_ace", ace="low"), "pass")
    turn = host.everything("me/turns/")[0]
    assert [each["verdict"] for each in host.everything(at(table, "review"))[:2]] == ["best", turn["verdict"]]
    assert turn["given_up"] > 0


@pytest.mark.parametrize("name", LISTS)
def test_pages_run_both_ways_and_filters_apply(host, played, name):
    whole, pages = host.get(f"me/{name}/?page_size=500")["results"], [host.get(f"me/{name}/?page_size=2")]
    while pages[-1]["next"]:
        pages.append(host.get(pages[-1]["next"]))
    assert [row for page in pages for row in page["results"]] == whole
    assert [host.get(page["previous"])["results"] for page in pages[1:]] == [page["results"] for page in pages[:-1]]
    assert (pages[0]["previous"], len(frame(host, name))) == (None, len(whole))
    assert set(frame(host, name, "preset=acey_deucey").preset) == {"acey_deucey"}
    assert frame(host, name, "opponent=nobody").empty
    assert Caller.guest().get(f"me/{name}/")["results"] == []
    for cursor in ("x", "after-1", "after-" + "9" * 40 + "-1-1"):
        host.get(f"me/{name}/?cursor={cursor}", expect="invalid")


@pytest.mark.parametrize("moves", [0, 3, 7])
def test_one_who_takes_over_gets_only_their_own_rows(host, friend, moves):
    table = host.create(start=True, rules={"rounds": 8, "seats": 2, "ante_every_round": True, "max_bet": 5})
    for _ in range(moves):
        action, body = simple_move(table["legal"])
        table = host.move(table, action, **body)
    table = friend.post(f"invites/{table['invite_code']}/join/", {"seat": 1})
    while table["status"] == "playing":
        action, body = simple_move(table["legal"])
        table = (host, friend)[table["turn"]["seat"]].move(table, action, **body)
    [match] = friend.everything("me/matches/")
    assert sum(row["net"] for row in friend.everything("me/ledger/?page_size=3")) == match["net"]
    assert min(turn["number"] for turn in friend.everything("me/turns/")) >= match["seats"][1]["joined_at_turn"]


def test_names_stay_text_in_a_file(host):
    two_players(host, Caller.guest('=1+1, "सरिता"'), name="@table")
    assert frame(host, "matches")[["name", "opponents"]].values.tolist() == [["'@table", '"\'=1+1, ""सरिता"""']]


def test_a_file_waits_while_another_long_match_is_reviewed(host, played, monkeypatch):
    whole, calls, review = frame(host, "turns"), Counter(), reviews.review_of
    SeatReview.objects.all().delete()

    def busy_once(game, **options):
        calls["made"] += 1
        if calls["made"] == 4:
            raise Problem("unavailable", "Busy.")
        return review(game, **options)

    monkeypatch.setattr(reviews, "review_of", busy_once)
    assert frame(host, "turns").equals(whole)
    assert calls["made"] > 4


def test_csv_is_given_or_refused_by_every_route(host):
    table = host.play_out(host.create(start=True, rules={"rounds": 1}))
    others = {tag: host.post(f"{tag}/", {"name": "Family"}) for tag in ("clubs", "tournaments")}
    reads = [
        (path, "text/csv" in op["responses"].get("200", {}).get("content", {}))
        for method, path, op in calls_at(table, **others)
        if method == "get"
    ]
    assert len(reads) == sum(method == "get" for method, _, _ in OPERATIONS)
    assert sum(has_csv for _, has_csv in reads) == 6
    for path, has_csv in reads:
        asked, accepted = host.send("get", path + "?format=CSV"), host.send("get", path, headers={"Accept": "text/csv"})
        if has_csv:
            assert asked["Content-Type"] == accepted["Content-Type"] == "text/csv; charset=utf-8", path
        else:
            assert (asked.json()["errors"][0]["pointer"], accepted.status_code) == ("#/format", 406), path
    assert host.get("me/stats/?format=json") == host.get("me/stats/?format=")
    host.get("me/stats/?format=xml", expect="invalid")


@pytest.mark.parametrize(
    ("cards", "moves", "winning"),
    [
        ("QH QC 8S", [("bet", {"amount": 1, "direction": "higher"})], [8]),
        ("AH KS 8S", [("call_ace", {"ace": "high"})], [0]),
        ("AH 3S 8S", [("call_ace", {"ace": "low"}), ("bet", {"amount": 1})], [4, 4]),
    ],
)
def test_the_played_odds_are_those_of_the_choice_made(host, cards, moves, winning):
    table = host.create(preset="acey_deucey", stacked_cards=cards, auto_deal=True, start=True)
    for action, body in moves:
        host.move(table, action, **body)
    decisions = host.get(at(table, "review"))["results"][: len(moves)]
    assert [decision["played_odds"]["win"] for decision in decisions] == [count / 50 for count in winning]
    assert decisions[0]["odds"]["win"] >= 0.8
    assert pd.read_csv(io.BytesIO(host.send("get", "me/turns/?format=csv").getvalue())).odds_win[0] == winning[-1] / 50
