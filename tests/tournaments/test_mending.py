"""Changing a tournament that is under way, replaying a table, and scores that are fair however a heat ends."""

from datetime import timedelta
from urllib.parse import unquote
from uuid import UUID

import pytest
from django.utils import timezone

from games.engine.shuffle import Shoe
from games.models import Table
from games.services import operations
from tests.support.client import Caller, at, pointers
from tests.support.clock import run_out_the_clock
from tests.support.clubs import in_club, new_club
from tests.support.staff import staff_with, words_on
from tests.support.tournaments import Cup
from tournaments.models import Tournament
from tournaments.services.running import run_tournaments


def names(rows):
    return [row["name"] for row in rows]


def club_cup(host, people, **settings):
    members = [Caller.guest(f"P{number}") for number in range(people)]
    club = new_club(host, *members)
    cup = Cup(host, club=club["id"], **settings)
    for member in members:
        cup.enter(member)
    cup.do("start")
    return club, cup


def test_changes_hold_for_the_heats_that_are_not_yet_seated(host):
    cup = Cup(host, 6, heats=3, rules={"seats": 3, "rounds": 1, "ante": 7})
    cup.do("start")
    host.patch(cup.at(), {"turn_seconds": 90, "heats": 2, "final": True, "rules": {"seats": 6}})
    cup.replay(cup.tables()[0])
    assert [host.read(table)["turn_seconds"] for table in cup.play_heat()] == [30, 30]
    cup.do("next-heat")
    [table] = map(host.read, cup.play_heat())
    assert (table["turn_seconds"], table["rules"]["ante"], len(table["seats"])) == (90, 7, 6)
    for body, pointer in (({"heats": 1}, "#/heats"), ({"name": "New", "rules": {"seats": 2}}, "#/rules/seats")):
        assert pointers(host.patch(cup.at(), body, expect="invalid")) == [pointer]
    cup.do("next-heat")
    host.patch(cup.at(), {"heats": 3}, expect="already_started")
    assert host.patch(cup.at(), {"heats": 2, "final": True})["name"] == "Cup"


def test_taking_away_the_heats_that_are_left_finishes_it(host):
    cup = Cup(host, 3)
    cup.do("start")
    cup.play_heat({cup.people[2]: 900})
    assert names(host.patch(cup.at(), {"heats": 1})["winners"]) == ["P2"]


def test_entrants_are_told_of_a_new_start(host):
    cup, start = Cup(host, 1), (timezone.now() + timedelta(days=3)).isoformat()
    for _ in range(2):
        host.patch(cup.at(), {"starts_at": start})
    assert [notice["type"] for notice in cup.people[0].everything("notices/")] == ["tournament_rescheduled"]


@pytest.mark.parametrize("stage", ["playing", "break", "finished"])
def test_a_table_is_replayed_once_by_the_same_people(host, anyone, stage):
    cup = Cup(host, 6, heats=1 if stage == "finished" else 2, break_seconds=60)
    cup.do("start")
    old, other = cup.tables()
    people = cup.seated_at(old)
    if stage != "playing":
        cup.play_heat({people[0]: 900}, silent=people[1:2])
    people[0].post(cup.at("tables", old["id"], "replay"), {"reason": "I lost"}, expect="permission_denied")
    host.post(cup.at("tables", old["id"], "replay"), {"reason": " "}, expect="invalid")
    again = cup.replay(old)
    new, _ = cup.tables()
    assert (again["status"], again["next_heat_at"], again["winners"]) == ("playing", None, [])
    assert anyone.get(cup.at())["replays"] == [{"heat": 1, "number": 1, "table": old["id"], "reason": "A phone died"}]
    assert (cup.seated_at(new), cup.read(people[1])["my_table"], host.read(old)["voided"]) == (people, new["id"], True)
    for table in (old, new):
        cup.replay(table, expect="illegal_action")
    cup.play_heat({people[2]: 900})
    assert [heat["table"] for heat in cup.row_of(people[2])["heats"]] == [new["id"]]
    assert (sum(points for (points,) in cup.standings("points")), cup.row_of(people[2])["rank"]) == (300, 1)
    if stage == "finished":
        Tournament.objects.update(finished_at=timezone.now() - timedelta(hours=1))
    else:
        cup.do("next-heat")
    cup.replay(other, expect="not_playing" if stage == "finished" else "already_started")


def test_erasing_takes_a_name_from_the_reason_only_at_its_own_table(host):
    cup = Cup(host, 6)
    cup.do("start")
    tables = cup.tables()
    erased = cup.seated_at(tables[0])[0]
    name = erased.user["name"]
    for table in tables:
        cup.do(f"tables/{table['id']}/replay", reason=f"{name} saw the cards")
    erased.delete("me/")
    reasons = [each["reason"] for each in cup.read()["replays"]]
    assert reasons == ["Deleted player saw the cards", f"{name} saw the cards"]


def test_a_replay_needs_two_of_its_players_and_a_tournament_that_was_not_ended(host):
    cup = Cup(host, 2)
    cup.do("start")
    [table] = cup.play_heat()
    cup.people[0].delete(cup.at("entrants", cup.people[0].user["id"]))
    cup.replay(table, expect="not_enough_players")
    cup.replay(host.create(), expect="not_found")
    assert (host.read(table)["voided"], cup.do("end")["can"]["replay"]) == (False, False)
    cup.replay(table, expect="not_playing")


def test_a_heat_cut_short_in_a_first_round_counts_for_nobody(host):
    club, cup = club_cup(host, 6)
    cup.play(cup.tables()[0])
    run_tournaments()
    assert (cup.read()["heat_would_count"], cup.read(cup.people[0])["heat_would_count"]) == (False, None)
    over = cup.do("end")
    assert (over["winners"], over["tables_scored"], set(cup.standings("points", "net_chips"))) == ([], 0, {(0, 0)})
    assert {(each["voided"], each["interruption"], each["ended_by"]) for each in cup.tables()} == {
        (True, "ended", "organiser")
    }
    assert {match["interruption"] for match in host.everything(in_club(club, "matches"))} == {"ended"}


@pytest.mark.parametrize("void_heat", [False, True])
def test_a_heat_cut_short_later_counts_with_its_pots_shared(host, void_heat):
    cup = Cup(host, 6, rules={"seats": 3, "rounds": 5, "starting_chips": 1000, "ante": 30})
    cup.do("start")
    for table in cup.tables():
        cup.play(table, rounds=1)
    assert cup.read()["heat_would_count"] is True
    cup.do("end", void_heat=void_heat)
    for table in cup.tables():
        left_over = host.read(table)["pot"] % 3
        nets = [player["net_chips"] for player in table["players"]]
        assert nets == [None] * 3 if void_heat else sum(nets) == -left_over
    assert sum(points for (points,) in cup.standings("points")) == (0 if void_heat else 300)


@pytest.mark.parametrize("had_ended_before_the_upgrade", [False, True])
def test_someone_who_played_ranks_above_someone_who_never_came(host, had_ended_before_the_upgrade):
    cup = Cup(host, 3)
    cup.do("start")
    cup.play_heat({cup.people[0]: 900, cup.people[1]: 500}, silent=cup.people[2:])
    cup.enter(Caller.guest("Late"))
    cup.do("next-heat")
    cup.play_heat({cup.people[0]: 900, cup.people[1]: 500, cup.people[3]: 1})
    Tournament.objects.update(has_old_ranking=had_ended_before_the_upgrade)
    last = [row for row in cup.standings("name", "points", "net_chips") if not row[1]]
    assert (names(cup.standings())[2:], min(last)[2] < 0, max(last)[2]) == (
        ["P2", "Late"] if had_ended_before_the_upgrade else ["Late", "P2"],
        True,
        0,
    )


def test_a_club_ranks_those_who_played_and_the_no_show_below_them(host, monkeypatch):
    monkeypatch.setattr(
        Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("2H", "4S", "2D", "5H", "7S", "KD"))
    )
    club, cup = club_cup(host, 3)
    [table] = cup.tables()
    post, loser, no_show = cup.seated_at(table)
    cup.play_heat({post: 1}, silent=[no_show])
    [match] = host.everything(in_club(club, "matches"))
    assert (match["result"]["winners"], match["winners"], match["counts"]) == ([2], [1], True)
    board = {row["user_id"]: row for row in host.everything(in_club(club, "leaderboard"))}
    rows = [board[person.user["id"]] for person in (loser, post, no_show)]
    assert [(row["rank"], row["wins"], row["losses"]) for row in rows] == [(1, 1, 0), (2, 0, 1), (2, 0, 1)]
    assert (rows[2]["net_chips"], no_show.everything("me/matches/")[0]["my_result"]) == (0, "loss")


@pytest.mark.parametrize("going", ["withdraws", "is removed"])
def test_someone_who_goes_before_their_first_move_has_left(host, going):
    cup = Cup(host, 3)
    cup.do("start")
    first = cup.seated_at(cup.tables()[0])[0]
    (first if going == "withdraws" else host).delete(cup.at("entrants", first.user["id"]))
    cup.play_heat()
    assert [(heat["outcome"], heat["net_chips"]) for heat in cup.row_of(first)["heats"]] == [("left", 0)]


@pytest.mark.parametrize("removed_from", ["tournament", "club"])
def test_someone_who_was_removed_ranks_last_for_good(host, removed_from):
    club, cup = club_cup(host, 3)
    cheat = cup.people[0]
    cup.play_heat({cheat: 900, cup.people[1]: 500})
    host.delete(
        cup.at("entrants", cheat.user["id"]) if removed_from == "tournament" else in_club(club, "members", cheat)
    )
    assert names(cup.standings()) == ["P1", "P2", "P0"]
    cup.do("end")
    host.delete(cup.at("removed", cheat.user["id"]), expect="not_playing")
    host.send("delete", in_club(club, "removed", cheat))
    assert (names(cup.standings()), names(cup.read()["winners"])) == (["P1", "P2", "P0"], ["P1"])


def test_someone_added_by_name_who_is_removed_from_the_club_cannot_win(host, friend, stranger):
    club = new_club(host, friend, stranger)
    cup = Cup(host, club=club["id"])
    for member in (friend, stranger):
        cup.enter(member)
    elder = cup.enter_by_name("Elder", host)
    cup.do("start")
    cup.play_heat({elder: 900, friend: 500})
    host.delete(in_club(club, "members", elder))
    assert host.everything(cup.at("removed")) == []
    host.delete(cup.at("removed", elder.user["id"]), expect="not_found")
    cup.do("end")
    assert (names(cup.standings())[-1], names(cup.read()["winners"])) == ("Deleted player", ["Friend"])


def test_being_back_at_the_table_is_being_back_in_the_tournament(host):
    cup = Cup(host, 3, rules={"seats": 3, "rounds": 3, "rotate_first_turn": False})
    cup.do("start")
    [table] = cup.tables()
    sleeper = cup.seated_at(table)[0]
    shown = cup.play(table, silent=[sleeper], rounds=1)
    while shown["seats"][0]["status"] != "away":
        run_out_the_clock(shown)
        shown = host.read(table)
    sleeper.post(at(table, "seats", 0, "return"))
    cup.play(table, silent=[sleeper])
    unscored = sleeper.get(cup.at("tables", table["id"]))
    run_tournaments()
    assert unscored == sleeper.get(cup.at("tables", table["id"]))
    assert (unscored["players"][0]["outcome"], cup.read(sleeper)["my_status"]) == ("no_show", "entered")


def test_the_csv_is_named_for_the_tournament_and_rounds_its_points(host):
    cup = Cup(host, 4, name='दसैँ "A/B"', rules={"seats": 4, "rounds": 1})
    cup.do("start")
    cup.play_heat(dict(zip(cup.people, (4, 3, 2, 1), strict=True)))
    answer = host.send("get", cup.at("standings") + "?format=csv")
    assert unquote(answer["Content-Disposition"]) == "attachment; filename*=utf-8''दसैँ _A_B_.csv"
    assert [line.split(",")[3] for line in answer.text.splitlines()[1:]] == ["100", "66.7", "33.3", "0"]


def test_staff_change_it_and_replay_a_table_and_are_told_what_each_action_does(host):
    cup, operator = Cup(host, 3), staff_with(group="Operator")
    cup.do("start")
    [table] = cup.tables()
    page, tables_page = f"/admin/tournaments/tournament/{cup.id}/do/", f"/admin/games/table/{table['id']}/do/"
    asked = words_on(operator.get(f"{tables_page}abandon/"))
    assert ("scores it by the piles" in asked, "nobody's record" in asked) == (True, False)
    assert "does not count" in words_on(operator.get(f"{page}end/"))
    cup.play_heat()
    assert "leaves its tournament's standings" in words_on(operator.get(f"{tables_page}void/"))
    typed = {"heats": "4", "turn_seconds": "60", "final": "on", "seats": "5", "rounds": "2"}
    assert "at least 3" in words_on(operator.post(f"{page}change/", typed | {"seats": "2"}))
    operator.post(f"{page}change/", typed)
    operator.post(f"{page}replay/", {"table_id": table["id"], "told": "Disputed"})
    now = cup.read()
    assert (now["heats"], now["final"], now["rules"]["seats"], now["replays"][0]["reason"]) == (4, True, 5, "Disputed")
    operator.post(f"{page}end/")
    assert cup.read()["ended_by"] == "staff"


def test_ending_during_a_replay_voids_only_the_replay(host):
    cup = Cup(host, 6, heats=1)
    cup.do("start")
    tables = cup.play_heat({cup.people[0]: 900})
    disputed = next(table for table in tables if cup.people[0] not in cup.seated_at(table))
    assert cup.replay(disputed)["heat_would_count"] is True
    assert names(cup.do("end")["winners"]) == ["P0"]
    assert [table["voided"] for table in cup.tables()] == [table == disputed for table in tables]


def test_a_table_that_was_closed_in_its_first_round_has_not_finished_it(host):
    cup = Cup(host, 6, rules={"seats": 3, "rounds": 3})
    cup.do("start")
    closed, other = cup.tables()
    operations.abandon(table_id=UUID(closed["id"]))
    cup.play(other, rounds=1)
    assert cup.read()["heat_would_count"] is False


def test_a_heat_that_was_kept_stays_kept_after_a_replay(host):
    cup = Cup(host, 6, heats=1)
    cup.do("start")
    empty, other = cup.tables()
    cup.play_heat(silent=[*cup.seated_at(empty), sleeper := cup.seated_at(other)[0]])
    assert cup.read(sleeper)["my_situation"] == "awaiting_repeat"
    cup.do("resume", keep_heat=True)
    cup.replay(other)
    cup.play_heat(silent=[sleeper])
    assert (cup.read()["status"], cup.read(sleeper)["my_situation"]) == ("finished", "missed_heat")
