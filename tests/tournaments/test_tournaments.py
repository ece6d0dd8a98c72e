import csv
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.services import deactivate
from games.services import operations
from tests.support.client import Caller, at, pointers, simple_move
from tests.support.clubs import in_club, new_club
from tests.support.routes import calls_at
from tests.support.staff import staff_with, words_on
from tests.support.tournaments import Cup
from tournaments.models import HeatTable, Tournament
from tournaments.selectors import access
from tournaments.services import heats, running
from tournaments.services.running import run_tournaments


def notices_of(person, kind):
    return [notice["table"] for notice in person.everything("notices/") if notice["type"] == kind]


def test_eleven_people_sit_as_four_four_and_three_at_tables_that_start_by_themselves(host, anyone):
    cup = Cup(host, 11, rules={"seats": 4, "rounds": 1, "first_seat": 3})
    started = cup.do("start")
    assert (started["status"], started["heat"], started["my_table"]) == ("playing", 1, None)
    assert [len(table["players"]) for table in cup.tables()] == [4, 4, 3]
    for table in cup.tables():
        shown = anyone.read(table)
        assert (shown["status"], shown["turn_seconds"], shown["turn"]["seat"]) == ("playing", 30, 0)
        assert {seat["kind"] for seat in shown["seats"]} == {"player"}
        assert anyone.get(at(table, "viewer"))["kept_by"] == f"tournament:{cup.id}"
        for person in cup.seated_at(table):
            assert [cup.read(person)["my_table"]] == notices_of(person, "heat_seated") == [table["id"]]
    cup.do("start", expect="already_started")
    cup.do("next-heat", expect="not_finished")
    host.post(at(table, "seats"), expect="not_seated")


def test_a_heat_scores_the_share_of_opponents_beaten_and_ties_go_by_net_chips(host):
    cup = Cup(host, 4, rules={"seats": 4, "rounds": 1, "starting_chips": 100})
    a, b, c, d = cup.people
    cup.do("start")
    assert cup.standings("rank", "points") == [(1, 0)] * 4
    cup.play_heat({a: 130, b: 100, c: 100, d: 70})
    assert cup.standings("name", "rank", "points") == [("P0", 1, 100), ("P1", 2, 50), ("P2", 2, 50), ("P3", 4, 0)]
    assert (cup.read()["status"], cup.read(a)["my_table"]) == ("break", None)
    cup.do("next-heat")
    [table] = cup.play_heat({a: 60, b: 100, c: 100, d: 140})
    assert cup.standings("name", "rank", "points", "net_chips") == [
        ("P3", 1, 100, 10),
        ("P1", 2, 100, 0),
        ("P2", 2, 100, 0),
        ("P0", 4, 100, -10),
    ]
    assert (cup.read()["status"], notices_of(a, "tournament_ended")) == ("finished", [table["id"]])
    assert (len(a.everything("me/matches/")), a.get("me/stats/")["matches"]) == (2, 0)
    a.post(at(table, "rematch"), expect="permission_denied")

    operations.void(table_id=HeatTable.objects.get(heat=2).table_id)
    assert cup.standings("name", "points")[0] == ("P0", 100)
    assert [(each["outcome"], each["points"]) for each in cup.row_of(d)["heats"]] == [("played", 0), ("voided", None)]


def test_the_finalists_rank_first_by_their_piles_and_gain_no_points(host):
    cup = Cup(host, 6, heats=1, final=True)
    cup.do("start")
    one, other = map(cup.seated_at, cup.tables())
    cup.play_heat(dict(zip([*one, *other], (300, 200, 100, 290, 190, 110), strict=True)))
    for leader in (one[0], other[0]):
        leader.delete(cup.at("entrants", leader.user["id"]))
    other[0].post(cup.at("entrants"), expect=201)
    Caller.guest().post(cup.at("entrants"), expect="already_started")
    assert cup.do("next-heat")["final_seated"]
    [final] = cup.play_heat({other[1]: 300, one[1]: 200, other[0]: 100})
    assert final["is_final"]
    order = [other[1], one[1], other[0], one[0], other[2], one[2]]
    assert cup.standings("user_id", "rank") == [(each.user["id"], rank) for rank, each in enumerate(order, 1)]
    assert [points for (points,) in cup.standings("points")] == [50, 50, 100, 100, 0, 0]
    assert (cup.read()["status"], cup.read()["heat"]) == ("finished", 1)


def test_a_tie_at_the_cut_is_drawn_by_lot(host, monkeypatch):
    people, left_out = [Caller.guest(f"P{number}") for number in range(4)], set()
    for seed in range(4):
        monkeypatch.setattr(heats.secrets, "randbits", lambda _, seed=seed: seed)
        cup = Cup(host, heats=1, final=True)
        for person in people:
            cup.enter(person)
        cup.do("start")
        cup.play_heat(dict.fromkeys(people, 200))
        cup.do("next-heat")
        [loser] = set(people) - set(cup.seated_at(cup.tables()[0]))
        left_out.add(loser)
    assert len(left_out) > 1


def test_a_no_show_and_a_leaver_score_nothing_and_the_no_show_must_come_back(host):
    cup = Cup(host, 4, rules={"seats": 4, "rounds": 1}, heats=3)
    cup.do("start")
    [table] = cup.tables()
    no_show, poor, leaver, rich = cup.seated_at(table)
    leaver.delete(at(table, "seats", 2))
    cup.play_heat({no_show: 500, leaver: 400, rich: 20, poor: 10}, silent=[no_show])
    results = [cup.row_of(person)["heats"][0] for person in (rich, poor, leaver, no_show)]
    assert [(each["outcome"], round(each["points"], 1)) for each in results] == [
        ("played", 100),
        ("played", 66.7),
        ("left", 0),
        ("no_show", 0),
    ]
    assert (cup.read(no_show)["my_status"], notices_of(no_show, "heat_missed")) == ("absent", [table["id"]])
    cup.do("next-heat")
    assert set(cup.seated_at(cup.tables()[0])) == {rich, poor, leaver}
    assert no_show.post(cup.at("entrants"), expect=200)["my_status"] == "entered"
    latecomer = cup.enter()
    assert latecomer.user["id"] not in {user_id for (user_id,) in cup.standings("user_id")}
    cup.play_heat()
    cup.do("next-heat")
    assert [each["heat"] for each in cup.row_of(no_show)["heats"]] == [1, 3]
    assert [each["heat"] for each in cup.row_of(latecomer)["heats"]] == [3]
    Caller.guest().post(cup.at("entrants"), expect="already_started")


def test_a_no_show_who_is_back_before_the_match_ends_is_seated_again(host):
    cup = Cup(host, 3)
    cup.do("start")
    cup.people[0].post(cup.at("entrants"), expect=200)
    cup.play_heat(silent=cup.people[:1])
    assert (cup.row_of(cup.people[0])["heats"][0]["outcome"], cup.row_of(cup.people[0])["status"]) == (
        "no_show",
        "entered",
    )


def test_a_table_where_everyone_is_away_is_closed_and_scored_by_the_piles(host):
    cup = Cup(host, 3, rules={"seats": 3, "rounds": 9}, break_seconds=0)
    cup.do("start")
    [table] = cup.tables()
    first = cup.seated_at(table)[0]
    first.move(table, simple_move(host.read(table)["legal"])[0])
    assert cup.play(table, silent=cup.people)["status"] == "playing"
    run_tournaments()
    assert host.read(table)["status"] == "abandoned"
    assert (cup.row_of(first)["points"], cup.standings("status")) == (100, [("entered",), ("absent",), ("absent",)])
    assert (cup.read()["paused"], cup.tables()[0]["interruption"]) == ("too_few", "all_away")
    operations.void(table_id=HeatTable.objects.get().table_id)
    assert cup.row_of(first)["points"] == 0


def test_it_starts_at_its_time_given_two_entrants_and_goes_on_after_each_break(host):
    soon = timezone.now() + timedelta(hours=1)
    cup = Cup(host, 1, starts_at=soon.isoformat(), break_seconds=90)
    cup.do("start", expect="not_enough_players")
    run_tournaments(soon)
    assert (cup.read()["status"], cup.read()["next_heat_at"]) == ("waiting", None)
    cup.enter()
    run_tournaments()
    assert cup.read()["status"] == "waiting"
    run_tournaments(soon)
    Tournament.objects.update(seen_at=None)
    cup.play_heat()
    due = datetime.fromisoformat(cup.read()["next_heat_at"])
    assert timedelta(seconds=60) < due - timezone.now() <= timedelta(seconds=90)
    run_tournaments(due - timedelta(seconds=1))
    assert cup.read()["heat"] == 1
    assert host.patch(cup.at(), {"break_seconds": None})["next_heat_at"] is None
    host.patch(cup.at(), {"starts_at": None}, expect="already_started")
    host.patch(cup.at(), {"break_seconds": 0, "name": "Tika"})
    run_tournaments()
    assert (cup.read()["heat"], host.read(cup.tables()[0])["name"]) == (2, "Tika 2.1")


@pytest.mark.parametrize(("action", "status"), [("end", "finished"), ("cancel", "cancelled")])
def test_ending_or_cancelling_closes_the_tables(host, action, status):
    cup = Cup(host, 4)
    cup.do("end", expect="not_playing")
    cup.do("start")
    cup.people[0].post(cup.at(action), expect="permission_denied")
    over = cup.do(action)
    assert (over["status"], any(over["can"].values())) == (status, False)
    assert {table["status"] for table in cup.tables()} == {"abandoned"}
    assert cup.standings("points") == [(0,)] * 4
    for refused in ("end", "cancel", "next-heat", "entrants"):
        cup.do(refused, expect="not_playing")


def test_a_removed_entrant_leaves_the_match_and_stays_out_until_let_back(host):
    cup = Cup(host, 3)
    cup.do("start")
    [table] = cup.tables()
    other, _, rowdy = cup.seated_at(table)
    entry = cup.at("entrants", rowdy.user["id"])
    other.delete(entry, expect="permission_denied")
    other.get(cup.at("removed"), expect="permission_denied")
    host.delete(entry)
    assert (cup.read(rowdy)["my_table"], host.read(table)["seats"][2]["removed"]) == (None, True)
    rowdy.delete(entry, expect="not_found")
    rowdy.post(cup.at("entrants"), expect="removed")
    assert [len(host.everything(cup.at(name))) for name in ("entrants", "removed")] == [2, 1]
    host.delete(cup.at("removed", rowdy.user["id"]))
    rowdy.post(cup.at("entrants"), expect=201)


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"rules": {"seats": 2}}, "#/rules/seats"),
        ({"preset": "acey_deucey"}, "#/rules/rounds"),
        ({"rules": {"ante": 0}}, "#/rules/ante"),
        ({"turn_seconds": 1}, "#/turn_seconds"),
        ({"heats": 21}, "#/heats"),
        ({"starts_at": "2020-10-20T18:30:00Z"}, "#/starts_at"),
        ({"starts_at": "0001-01-01"}, "#/starts_at"),
        ({"starts_at": 5}, "#/starts_at"),
        ({"name": " "}, "#/name"),
    ],
)
def test_bad_settings_are_refused_by_name(host, body, pointer):
    assert pointers(host.post("tournaments/", {"name": "Cup"} | body, expect="invalid")) == [pointer]
    assert host.everything("tournaments/") == []


def test_the_limits(host, monkeypatch):
    monkeypatch.setattr(access, "MOST_ENTRANTS", 2)
    monkeypatch.setattr("tournaments.services.organising.MOST_OPEN_TOURNAMENTS", 1)
    cup = Cup(host, 2)
    host.post(cup.at("entrants"), expect="table_full")
    host.post("tournaments/", {"name": "Another"}, expect="too_many_tables")


def test_the_standings_as_csv_keep_names_as_text(host, anyone):
    cup = Cup(host, 2, final=True)
    sly = cup.enter(Caller.guest("=1+1"))
    cup.do("start")
    cup.play_heat({sly: 900})
    rows = list(
        csv.DictReader(anyone.send("get", cup.at("standings") + "?format=csv").content.decode("utf-8-sig").splitlines())
    )
    wanted = {"rank": "1", "name": "'=1+1", "heat_1_points": "100", "heat_2_points": "", "final_outcome": ""}
    assert (len(rows), {name: rows[0][name] for name in wanted}) == (3, wanted)


@pytest.mark.django_db(transaction=True)
def test_a_repeated_start_gets_the_first_answer_with_its_table(host):
    cup = Cup(host, 2)
    cup.enter(host)
    first, again = (host.post(cup.at("start"), headers={"Idempotency-Key": "go"}) for _ in range(2))
    assert first == again
    assert first["my_table"] == cup.tables()[0]["id"]


def test_the_job_opens_the_tables_of_a_draw_whose_server_died(host, monkeypatch):
    cup = Cup(host, 6)
    with monkeypatch.context() as dying:
        dying.setattr(running, "attend_to_tables_afterwards", lambda _: None)
        cup.do("start")
    assert cup.tables() == []
    cup.people[0].delete(cup.at("entrants", cup.people[0].user["id"]))
    run_tournaments()
    assert sorted(len(table["players"]) for table in cup.tables()) == [2, 3]


def test_a_merge_carries_the_entry_the_scores_and_the_organising(db):
    account, guest = Caller.registered("maya"), Caller.guest("Phone")
    cup = Cup(guest, 2)
    cup.enter(guest)
    cup.do("start")
    cup.play_heat({guest: 900})
    guest.post("auth/login/", {"username": "maya", "password": "three lamps and a kite", "merge_guest": True})
    cup.organiser = account
    assert cup.standings("name", "points")[0] == ("maya", 100)
    assert cup.do("next-heat")["my_table"] == cup.tables()[0]["id"]
    account.delete("me/", body={"password": "three lamps and a kite"})
    cup.organiser = cup.people[0]
    assert cup.standings("name", "status")[0] == ("Deleted player", "withdrawn")


def test_the_first_entrant_takes_over_from_an_organiser_whose_account_closes(host):
    cup = Cup(host, 2)
    deactivate(user=User.objects.get(id=host.user["id"]))
    assert [cup.read(person)["can"]["start"] for person in cup.people] == [True, False]
    assert cup.people[0].post(cup.at("start"))["organiser"]["name"] == "P0"


def test_a_clubs_tournament_is_for_its_members_and_those_with_its_link(host, friend, stranger, anyone):
    other = Caller.guest("Other")
    club = new_club(host, friend, other, rules={"ante": 7, "seats": 3}, time_zone="Asia/Kathmandu")
    friend.post("tournaments/", {"name": "Cup", "club": club["id"]}, expect="permission_denied")
    stranger.post("tournaments/", {"name": "Cup", "club": club["id"]}, expect="not_found")
    day = timezone.now().date() + timedelta(days=2)
    cup = Cup(host, club=club["id"], rules={"rounds": 1}, starts_at=f"{day} 18:00")
    assert (cup.read()["rules"]["ante"], cup.read()["starts_at"]) == (7, f"{day}T12:15:00Z")
    assert [each["id"] for each in friend.everything(f"tournaments/?club={club['id']}")] == [cup.id]
    for person in (host, friend, other):
        cup.enter(person)
    cup.do("start")
    [table] = cup.play_heat()
    for method, path, _ in calls_at(host.read(table) | {"host": host.user["id"]}, tournaments={"id": cup.id}):
        if cup.at() in path or at(table) in path:
            stranger.call(method, path, {"unknown": 1}, expect="not_found")
    anyone.get(cup.at(), expect="not_found")
    stranger.post(cup.at("watch"), {"code": "wrong"}, expect="not_found")

    code = host.get(cup.at("link"))["url"].rpartition("/")[2]
    assert stranger.post(cup.at("watch"), {"code": f" {code.upper()} "})["can"]["enter"] is False
    assert stranger.read(table)["status"] == "finished"
    stranger.post(cup.at("entrants"), expect="permission_denied")
    assert [match["id"] for match in host.everything(in_club(club, "matches"))] == [table["id"]]
    assert len(host.everything(in_club(club, "leaderboard"))) == 3

    host.post(in_club(club, "invite-code"))
    stranger.get(at(table), expect="not_found")
    stranger.post(cup.at("watch"), {"code": code}, expect="not_found")
    assert stranger.everything("tournaments/") == []

    host.delete(in_club(club, "members", other))
    other.get(cup.at(), expect="not_found")
    host.patch(in_club(club, "members", friend), {"role": "organiser"})
    friend.post(cup.at("next-heat"))
    assert set(cup.seated_at(cup.tables()[0])) == {host, friend}
    host.delete(in_club(club, "members", host))
    assert cup.read(friend)["organiser"]["name"] == "Friend"


def test_staff_find_a_tournament_and_act_on_it_with_the_right_permission(host):
    cup = Cup(host, 3, name="<b>Cup</b>")
    page = f"/admin/tournaments/tournament/{cup.id}/"
    viewer, operator = staff_with(group="Viewer"), staff_with(group="Operator")
    for text in ("CUP", cup.people[0].user["id"]):
        assert "<b>Cup</b>" in words_on(viewer.get("/admin/tournaments/tournament/", {"q": text}))
    assert "P2 entered Has not been seated" in words_on(viewer.get(f"{page}change/"))
    assert viewer.post(f"{page}do/start/").status_code == 403
    assert "Heat 1: in play" in words_on(operator.post(f"{page}do/start/", follow=True))
    assert "not possible for this tournament" in words_on(operator.post(f"{page}do/next-heat/", follow=True))
    assert "Renamed. " in words_on(operator.post(f"{page}do/rename/", {"name": "Cup", "reason": "Rude"}, follow=True))
    host.patch(cup.at(), {"name": "Rude again"}, expect="permission_denied")
    operator.post(f"{page}do/cancel/")
    assert (cup.read()["name"], cup.read()["status"]) == ("Cup", "cancelled")


@pytest.mark.parametrize(("removed", "status"), [("guest", "entered"), ("account", "removed")])
def test_an_account_that_entered_twice_keeps_its_own_entry_or_removal_in_a_merge(host, removed, status):
    cup, people = Cup(host), {"account": Caller.registered("maya"), "guest": Caller.guest()}
    for person in people.values():
        cup.enter(person)
    host.delete(cup.at("entrants", people[removed].user["id"]))
    people["guest"].post("auth/login/", {"username": "maya", "password": "three lamps and a kite", "merge_guest": True})
    assert cup.read(people["account"])["my_status"] == status
