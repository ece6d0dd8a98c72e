import csv
import io

import pytest

from games.records.judging import judge_pending
from tests.support.client import Caller, at, pointers, two_players


@pytest.fixture
def match(host, friend):
    """The host wins the pot; the friend loses 10 on a spread of 1; both pass in round 2."""
    cards = "3H QS 7D 5C 7C KH 2H AS 8H TH"
    table = two_players(host, friend, rules={"rounds": 2, "ante": 10, "rotate_first_turn": False}, cards=cards)
    for caller, amount in ((host, 20), (friend, 10), (host, 0), (friend, 0)):
        caller.move(table, "deal")
        caller.move(table, "bet", amount=amount) if amount else caller.move(table, "pass")
    return host.read(table)


def test_a_replay_shows_the_table_after_any_turn(host, match):
    def after(turn):
        replay = host.get(at(match, "replay") + f"?turn={turn}")
        return [seat["chips"] for seat in replay["seats"]], replay["pot"], " ".join(replay["cards_seen"])

    assert after(0) == ([190, 190], 20, "")
    assert after(1) == ([210, 190], 0, "3H QS 7D")
    assert after(2) == ([200, 170], 30, "3H QS 7D 5C 7C KH")
    assert after(3) == ([190, 160], 50, "3H QS 7D 5C 7C KH 2H AS")
    assert pointers(host.get(at(match, "replay") + "?turn=5", expect="invalid")) == ["#/turn"]
    host.get(at(host.create(), "replay"), expect="not_playing")


def test_the_review_grades_each_decision_against_the_exact_odds(host, match):
    won, lost, timid, wise = host.everything(at(match, "review") + "?page_size=3")
    assert (won["odds"]["win"], won["expected_gain"], won["given_up"], won["verdict"]) == (0.64, 5.6, 0, "best")
    assert (lost["odds"]["unseen"], lost["expected_gain"]) == (47, round(10 * (4 - 43) / 47, 2))
    assert (lost["best_move"], lost["given_up"], lost["verdict"]) == ({"action": "pass"}, 8.3, "mistake")
    assert (timid["best_move"], timid["given_up"]) == ({"action": "bet", "amount": 50}, round(50 * 32 / 44, 2))
    assert (timid["verdict"], timid["expert_move"]["action"], wise["verdict"]) == ("blunder", "bet", "best")


def test_the_review_splits_a_result_into_parts_that_add_up(host, match):
    first, second = host.get(at(match, "review"))["seats"]
    parts = ("antes_and_fees", "skill", "luck", "pot_share", "net")
    assert [first[part] for part in parts] == [-30, 5.6, 14.4, 25, 15]
    assert [second[part] for part in parts] == [-30, -8.3, -1.7, 25, -15]
    assert first["piles"] == [200, 210, 200, 190, 190]


def test_the_review_says_nothing_of_the_open_turn(host, friend):
    table = two_players(host, friend, preset="acey_deucey", cards="AH 9S")
    host.move(table, "deal")
    host.move(table, "call_ace", ace="low")
    review = host.get(at(table, "review"))
    assert (review["results"], review["seats"][0]["given_up"]) == ([], 0)
    host.move(table, "pass")
    assert [decision["phase"] for decision in host.get(at(table, "review"))["results"]] == ["call_ace", "bet"]


def test_the_csv_keeps_names_as_text_in_any_script(host, friend, match):
    host.patch("me/", {"name": "=1+1"})
    friend.patch("me/", {"name": 'सीता, "दिदी"'})
    response = host.send("get", at(match, "export") + "?format=CSV", headers={"Accept": "text/csv"})
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert [(row["name"], row["net"]) for row in rows[:2]] == [("'=1+1", "20"), ('सीता, "दिदी"', "-10")]


def test_a_live_match_cannot_be_exported(host):
    host.get(at(host.create(start=True), "export"), expect="not_finished")


def test_anyone_may_read_a_public_tables_history(host, anyone):
    table = host.play_out(host.create(visibility="public", start=True, rules={"rounds": 1}))
    assert len(anyone.everything(at(table, "turns"))) == len(anyone.get(at(table, "export"))["turns"]) == 4


QUERIES = {"": 2, "turns": 3, "ledger": 3, "events": 3, "replay": 5, "review": 4, "export": 5}


@pytest.mark.parametrize(("route", "count"), QUERIES.items())
def test_a_history_call_takes_a_fixed_number_of_queries(host, django_assert_num_queries, route, count):
    table = host.play_out(host.create(start=True))
    judge_pending()
    with django_assert_num_queries(count):
        host.get(at(table, route).replace("//", "/"))


@pytest.mark.parametrize(
    ("path", "count"),
    [("tables/", 3), ("tables/?mine=true", 3), ("me/matches/", 3), ("me/stats/", 2), ("leaderboard/", 3)],
)
def test_a_list_takes_a_fixed_number_of_queries(host, django_assert_num_queries, path, count):
    for caller in (host, host, host, Caller.guest(), Caller.guest()):
        caller.move(caller.create(visibility="public", start=True), "stop")
    with django_assert_num_queries(count):
        host.get(path)
