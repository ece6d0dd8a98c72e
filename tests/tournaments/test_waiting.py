"""A tournament waits: for its organiser, for its players, and after an outage."""

from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.services import operations
from games.services.upkeep.cleanup import clean_up
from tests.support.clock import tick_with_no_outage
from tests.support.staff import staff_with, words_on
from tests.support.tournaments import Cup
from tournaments.models import Tournament
from tournaments.services.running import run_tournaments


def later(**time):
    return timezone.now() + timedelta(**time)


def seconds_until(moment):
    return round((datetime.fromisoformat(moment) - timezone.now()).total_seconds(), -2)


def statuses(cup):
    return [table["status"] for table in cup.tables()]


def state(cup):
    tournament = cup.read()
    return tournament["status"], tournament["paused"], tournament["heat"]


def test_a_pause_stops_every_clock_and_leaves_alone_a_table_that_staff_paused(host):
    cup = Cup(host, 6, turn_seconds=300)
    cup.do("start")
    ours, theirs = cup.tables()
    operations.pause(table_id=UUID(theirs["id"]))
    cup.people[0].post(cup.at("pause"), expect="permission_denied")
    cup.do("resume", expect="not_playing")
    paused = cup.do("pause")
    assert (paused["status"], paused["paused"], paused["can"]["resume"]) == ("playing", "organiser", True)
    cup.do("pause", expect="not_playing")
    tick_with_no_outage(later(hours=2))
    run_tournaments(later(hours=2))
    assert clean_up(now=later(days=20))["tables"] == 0
    assert (statuses(cup), host.read(ours)["turn"]["number"]) == (["paused"] * 2, 1)
    cup.seated_at(ours)[0].move(ours, "deal", expect="not_playing")
    assert cup.do("resume")["paused"] is None
    assert (statuses(cup), seconds_until(host.read(ours)["turn"]["deadline"])) == (["playing", "paused"], 300)


def test_a_pause_stops_the_countdown_which_then_starts_afresh(host):
    cup = Cup(host, 2, break_seconds=200, starts_at=later(minutes=1).isoformat())
    cup.do("pause")
    cup.enter()
    cup.do("start", expect="not_playing")
    run_tournaments(later(minutes=2))
    assert cup.do("resume")["next_heat_at"] == cup.read()["starts_at"]
    cup.do("start")
    cup.play_heat()
    assert cup.do("pause")["next_heat_at"] is host.patch(cup.at(), {"break_seconds": 100})["next_heat_at"] is None
    cup.do("next-heat", expect="not_playing")
    run_tournaments(later(hours=1))
    assert (seconds_until(cup.do("resume")["next_heat_at"]), state(cup)) == (100, ("break", None, 1))


@pytest.mark.parametrize("status", ["playing", "break"])
def test_five_minutes_with_no_server_pause_it(host, status):
    cup, waiting = Cup(host, 3, break_seconds=500), Cup(host, 3)
    cup.do("start")
    if status == "break":
        cup.play_heat()
    version = cup.read()["version"]
    for minutes in (4, 8):
        run_tournaments(later(minutes=minutes))
    assert (state(cup), cup.read()["version"]) == ((status, None, 1), version)
    assert clean_up(now=later(days=20))["tables"] == 0
    run_tournaments(later(minutes=13))
    assert (state(cup), state(waiting)) == ((status, "outage", 1), ("waiting", None, 0))
    assert (statuses(cup), host.everything("notices/")[-1]["type"]) == (
        ["paused" if status == "playing" else "finished"],
        "tournament_paused",
    )


def test_the_clean_up_finishes_it_after_a_months_pause(host):
    cup = Cup(host, 3)
    cup.do("start")
    cup.play_heat({cup.people[1]: 900})
    cup.do("next-heat")
    cup.do("pause")
    clean_up(now=later(days=31))
    over = cup.read()
    assert (state(cup), over["ended_by"], over["winners"][0]["name"]) == (("finished", None, 2), "clean_up", "P1")
    assert [(table["status"], table["voided"]) for table in cup.tables()] == [("abandoned", True)]


@pytest.mark.parametrize("heats", [1, 2])
def test_a_heat_that_most_missed_is_played_again_with_nobody_absent(host, heats):
    cup = Cup(host, 4, heats=heats, break_seconds=0, rules={"seats": 4, "rounds": 1})
    cup.do("start")
    [first] = cup.play_heat(silent=cup.people[1:])
    assert (state(cup), cup.read()["repeats_heat"]) == (("break", "too_few", 1), True)
    host.patch(cup.at("entrants", cup.people[3].user["id"]), {"status": "absent"})
    cup.do("resume")
    assert (state(cup), set(cup.seated_at(cup.tables()[0]))) == (("playing", None, 1), set(cup.people[:3]))
    assert host.get(cup.at("tables", first["id"]))["interruption"] == "heat_repeated"
    assert [[heat["outcome"] for heat in cup.row_of(person)["heats"]] for person in cup.people] == [
        *[["playing"]] * 3,
        ["voided"],
    ]
    assert (host.read(first)["voided"], cup.standings("points")) == (True, [(0,)] * 4)


def test_the_organiser_may_keep_that_heat_and_half_is_not_most(host):
    cup, half = Cup(host, 3, heats=1), Cup(host, 2, heats=1)
    for each in (cup, half):
        each.do("start")
        each.play_heat(silent=each.people[1:])
    assert (state(half), cup.read()["winners"]) == (("finished", None, 1), [])
    over = cup.do("resume", keep_heat=True)
    assert (over["status"], over["ended_by"], over["winners"][0]["name"]) == ("finished", None, "P0")


def test_a_break_that_ends_with_one_present_pauses_and_repeats_nothing(host):
    cup = Cup(host, 2, break_seconds=60)
    cup.do("start")
    cup.play_heat(silent=cup.people[:1])
    run_tournaments(later(minutes=1))
    assert (state(cup), cup.read()["repeats_heat"]) == (("break", "too_few", 1), False)
    cup.people[0].post(cup.at("entrants"))
    cup.do("resume")
    assert (cup.do("next-heat")["heat"], cup.row_of(cup.people[1])["points"]) == (2, 100)


def test_staff_pause_and_resume_it(host):
    cup, operator = Cup(host, 3), staff_with(group="Operator")
    cup.do("start")
    page = f"/admin/tournaments/tournament/{cup.id}/do/"
    assert staff_with(group="Viewer").post(f"{page}pause/").status_code == 403
    operator.post(f"{page}pause/")
    assert "will wait until that is resumed" in words_on(
        operator.get(f"/admin/games/table/{cup.tables()[0]['id']}/do/resume/")
    )
    operator.post(f"{page}resume/")
    cup.play_heat(silent=cup.people)
    assert "played again now" in words_on(operator.get(f"{page}resume/"))
    operator.post(f"{page}resume/", {"keep_heat": "on"})
    assert (state(cup), Tournament.objects.get().heats_left) == (("break", None, 1), 1)
