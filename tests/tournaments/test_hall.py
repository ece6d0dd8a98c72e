"""What lets a whole hall play: one shared view, time to find a table, limits that allow one router, and no waiting."""

import json
import os
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

import psycopg
import pytest
from django.db import connection
from django.utils import timezone

from accounts import limits
from games.models import Event, Table
from games.services import operations
from inbetween_api.db import database
from live import notices
from tests.support.client import Caller
from tests.support.clubs import in_club, join_club, new_club
from tests.support.tournaments import Cup
from tournaments.api.views import base
from tournaments.models import Tournament
from tournaments.selectors import shared
from tournaments.selectors.documents import tournament_document
from tournaments.services import heats
from tournaments.services.locks import changing_tournament
from tournaments.services.running import run_tournaments

OWN_FIELDS = {
    "my_situation",
    "heat_would_count",
    "in_club",
    "my_status",
    "my_table",
    "my_tables",
    "shared_entries",
    "my_standing",
    "can",
    "latest_notice",
}


def frames(person, cup, after):
    lines = person.send("get", f"{cup.at('stream')}?after={after}").text.splitlines()
    return [json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: ")]


def test_a_phone_gets_the_leaders_and_its_own_place(host):
    cup = Cup(host, 12)
    cup.do("start")
    cup.play_heat()
    rows = cup.standings()
    [last] = [person for person in cup.people if person.user["id"] == rows[-1]["user_id"]]
    seen = cup.read(last)
    assert (seen["leaders"], seen["my_standing"], seen["ranked"]) == (rows[:10], rows[-1], 12)
    assert (seen["tables_playing"], seen["tables_scored"]) == (0, 4)
    assert frames(last, cup, 0) == [{name: value for name, value in seen.items() if name not in OWN_FIELDS}]
    assert frames(last, cup, seen["version"]) == []
    last.get(f"{cup.at('stream')}?after={seen['version'] + 1}", expect="invalid")


CHANGES = {
    "a new name": lambda cup, club: cup.people[0].patch("me/", {"name": "Kite"}),
    "the organiser's new name": lambda cup, club: cup.organiser.patch("me/", {"name": "Kite"}),
    "an erased account": lambda cup, club: cup.people[0].delete("me/"),
    "leaving the club": lambda cup, club: cup.people[0].delete(in_club(club, "members", cup.people[0])),
    "a withdrawal": lambda cup, club: cup.people[0].delete(cup.at("entrants", cup.people[0].user["id"])),
    "a void": lambda cup, club: operations.void(table_id=UUID(cup.tables()[0]["id"])),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_view_is_made_once_and_again_after_anything_that_changes_it(transactional_db, host, monkeypatch, change):
    people = [Caller.guest(f"P{number}") for number in range(3)]
    cup = Cup(host, club=(club := new_club(host, *people))["id"])
    for person in people:
        cup.enter(person)
    cup.do("start")
    cup.play_heat()
    made, make = [], shared._make
    monkeypatch.setattr(shared, "_make", lambda tournament: made.append(1) or make(tournament))
    *_, before = [frames(person, cup, 0)[0] for person in people]
    change(cup, club)
    [after] = frames(people[1], cup, before["version"])
    assert (len(made), after | {"version": 0} != before | {"version": 0}) == (2, True)


def test_only_a_heats_first_decision_gets_twice_its_time(host):
    cup = Cup(host, 3, turn_seconds=100)
    cup.do("start")
    [heat_table] = cup.tables()
    first = host.read(heat_table)
    second = cup.seated_at(heat_table)[0].move(first, "deal")
    left = [datetime.fromisoformat(table["turn"]["deadline"]) - timezone.now() for table in (first, second)]
    assert [round(each.total_seconds(), -2) for each in left] == [200, 100]


def test_an_entrant_is_told_of_a_removal_and_of_being_let_back(host):
    cup = Cup(host, 1)
    [person] = cup.people
    after = cup.read(person)["latest_notice"]
    for route in ("entrants", "removed"):
        host.delete(cup.at(route, person.user["id"]))
    assert [each["type"] for each in person.everything(f"notices/?after={after}")] == ["entry_changed"] * 2


def test_a_seating_in_the_middle_of_a_read_is_among_the_notices_after_it(host, monkeypatch):
    cup = Cup(host, 2)
    read_row = base.visible_tournament

    def start_straight_after(*arguments):
        row = read_row(*arguments)
        monkeypatch.undo()
        cup.do("start")
        notices.publish()
        return row

    monkeypatch.setattr(base, "visible_tournament", start_straight_after)
    answer = cup.read(person := cup.people[0])
    assert (answer["status"], answer["my_table"]) == ("waiting", None)
    assert "heat_seated" in [each["type"] for each in person.everything(f"notices/?after={answer['latest_notice']}")]


def test_a_member_is_told_of_a_new_tournament_and_a_new_role(host, friend):
    club = new_club(host, friend)
    Cup(host, club=club["id"])
    host.patch(in_club(club, "members", friend), {"role": "organiser"})
    assert [each["type"] for each in friend.everything("notices/")] == ["club_tournament_opened", "club_role_changed"]


def test_removing_a_member_writes_to_no_table(host, friend):
    people = [Caller.guest() for _ in range(3)]
    cup = Cup(host, club=(club := new_club(host, friend, *people))["id"])
    for person in people:
        cup.enter(person)
    cup.do("start")
    events = Event.objects.count()
    host.delete(in_club(club, "members", friend))
    host.post(in_club(club, "invite-code"))
    assert Event.objects.count() == events


def test_an_old_poster_is_no_guess_but_a_wrong_code_is(host, friend):
    old = new_club(host)
    new = host.post(in_club(old, "invite-code"))
    for _ in range(limits.WRONG_INVITES.attempts + 1):
        join_club(friend, old, expect="not_found")
    join_club(friend, new)
    join_club(friend, old, expect="not_found")
    for _ in range(limits.WRONG_INVITES.attempts):
        join_club(friend, {"invite_code": "2" * 10}, expect="not_found")
    join_club(friend, new, expect="throttled")


@contextmanager
def locked_elsewhere(cup):
    with psycopg.connect(os.environ["DATABASE_URL"], dbname=connection.settings_dict["NAME"]) as elsewhere:
        elsewhere.execute("SELECT pg_advisory_xact_lock(%s)", [database._lock_number(f"tournament {cup.id}")])
        yield


@pytest.mark.postgres
def test_a_locked_tournament_holds_up_no_other(transactional_db, host):
    frozen, other = Cup(host, 3), Cup(host, 3)
    Tournament.objects.update(next_heat_at=timezone.now())
    with locked_elsewhere(frozen):
        run_tournaments()
        assert (frozen.read()["status"], other.read()["status"], Table.objects.count()) == ("waiting", "playing", 1)
    run_tournaments()
    assert frozen.read()["status"] == "playing"


@pytest.mark.postgres
def test_a_heat_that_is_locked_after_its_draw_is_seated_by_the_next_run(transactional_db, host):
    cup = Cup(host, 9)
    with changing_tournament(cup.id) as tournament:
        heats.draw_next_heat(tournament)
    with locked_elsewhere(cup):
        run_tournaments()
        assert (cup.read()["heat"], Table.objects.count()) == (1, 0)
    run_tournaments()
    assert (cup.read()["heat"], Table.objects.count()) == (1, 3)


def test_own_fields_are_as_new_as_the_shared_ones(transactional_db, host):
    cup = Cup(host, 3)
    cup.do("start")
    read_in_the_heat = Tournament.objects.get()
    cup.play_heat()
    assert cup.read()["status"] == "break"
    assert tournament_document(read_in_the_heat, read_in_the_heat.creator, 0)["can"]["next_heat"]
