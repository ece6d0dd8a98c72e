"""A club's history and leaderboard."""

import csv
from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from accounts.models import User
from clubs.models import Club, ClubSeries
from clubs.selectors.leaderboard import leaderboard
from games.api import own_lists
from games.models import Standing, Table
from games.records import ranking
from games.services import keeping, operations
from games.services.upkeep.cleanup import clean_up
from tests.support.client import at, stopped
from tests.support.clubs import club_table, in_club, join_club, new_club


def board(caller, club, *fields, query=""):
    rows = caller.everything(f"{in_club(club, 'leaderboard')}?page_size=1&{query}")
    return [tuple(row[field] for field in ("name", *fields)) for row in rows]


def test_house_rules_are_rated_in_the_club_and_nowhere_else(club, beat, host, friend):
    beat(host, friend)
    ranked = board(friend, club, "rank", "wins", "losses", "net_chips", "rating")
    assert ranked == [("Host", 1, 1, 0, 5, 1023.8), ("Friend", 2, 0, 1, -5, 976.2)]
    assert board(friend, club, query="preset=red_dog") == []
    [own] = host.everything("me/matches/")
    assert (own["why_not_counted"], own["rated"], host.get("me/stats/")["matches"]) == ("kept_by_app", False, 0)
    assert (Standing.objects.count(), list(ranking.audit_standings())) == (0, [])


def test_equal_ratings_share_a_rank_and_the_unrated_come_last(club, beat, host, friend, stranger):
    join_club(stranger, club)
    beat(host, friend)
    beat(friend, host)
    beat(stranger, difficulty="easy")
    assert sorted(board(host, club, "rank", "rated_matches")) == [("Friend", 1, 2), ("Host", 1, 2), ("Stranger", 3, 0)]


def test_scripted_shared_device_and_voided_matches_do_not_count(club, beat, host, friend):
    scripted, shared = club_table(club, host, friend, auto_deal=True), club_table(club, host, auto_deal=True)
    host.patch(at(scripted), {"stacked_cards": ["2H", "KS", "7D"]})
    host.post(at(shared, "seats"), {"kind": "local"})
    for table in (scripted, shared):
        assert beat(host, table=table)["status"] == "finished"
    operations.void(table_id=UUID(beat(host, friend)["id"]))
    assert board(host, club) == []
    assert [match["voided"] for match in friend.everything(in_club(club, "matches"))] == [True, False, False]


def test_walking_away_from_a_match_is_a_rated_loss(club, host, friend):
    host.move(club_table(club, host, friend), "start")
    clean_up(now=timezone.now() + timedelta(days=8))
    assert board(host, club, "losses", "rating") == [("Host", 1, 976.2)]


def test_only_current_members_are_listed(club, beat, host, friend):
    beat(friend, host)
    host.delete(in_club(club, "members", friend))
    assert board(host, club, "rank", "losses") == [("Host", 1, 1)]
    host.delete(in_club(club, "removed", friend))
    join_club(friend, club)
    assert board(host, club, "rank") == [("Friend", 1), ("Host", 2)]


@pytest.mark.parametrize(("period", "first_day"), [("day", 21), ("week", 19), ("month", 1)])
def test_a_period_begins_at_midnight_in_the_clubs_zone(club, beat, host, friend, period, first_day):
    midnight = datetime(2026, 10, first_day, tzinfo=UTC) - timedelta(hours=5, minutes=45)
    for finished_at in (midnight, midnight - timedelta(seconds=1)):
        Table.objects.filter(id=beat(host, friend)["id"]).update(finished_at=finished_at)
    rows = leaderboard(Club.objects.get(), preset=None, period=period, now=datetime(2026, 10, 20, 19, tzinfo=UTC))
    assert [row["matches"] for row in rows] == [1, 1]


def test_another_apps_tables_count_once_they_are_linked_to_the_club(club, beat, host):
    owner = User.objects.get(id=host.user["id"])
    table = keeping.create_table(keeper="cup", host=owner, players=[owner], rules=club["rules"], auto_deal=True).table
    ClubSeries.objects.create(series=table.in_series, club_id=club["id"])
    beat(host, table={"id": table.id})
    assert board(host, club, "wins") == [("Host", 1)]
    assert [len(host.everything(in_club(club, part))) for part in ("matches", "tables")] == [1, 0]


def test_the_history_as_pages_and_as_one_file(club, beat, host, friend, monkeypatch):
    monkeypatch.setattr(own_lists, "ROWS_A_PIECE", 1)
    won, playing = beat(host, friend, name="=1+1"), club_table(club, friend, start=True)
    club_table(club, host)
    listed = host.everything(in_club(club, "matches") + "?page_size=1")
    assert [(match["id"], match["result"]) for match in listed] == [(playing["id"], None), (won["id"], won["result"])]
    text = host.send("get", in_club(club, "matches") + "?format=csv").getvalue().decode("utf-8-sig")
    first, second = csv.DictReader(text.splitlines())
    assert (first["status"], first["winners"]) == ("playing", "")
    cells = [second[column] for column in ("name", "names", "piles", "winners")]
    assert cells == ["'=1+1", '"Host","Friend"', '"205","195"', "Host"]
    in_nepal = datetime.fromisoformat(second["started_at"]) + timedelta(hours=5, minutes=45)
    assert second["local_time"] == f"{in_nepal:%Y-%m-%d %H:%M:%S}"


def test_a_match_counts_only_if_it_starts_with_the_clubs_rules(host, friend):
    club = new_club(host, friend)
    for change in (
        {"rules": {"seats": 2}, "turn_seconds": 90},
        {"rules": {"starting_chips": 1_000_000}},
        {"rules": {"ante": 9}},
    ):
        table = host.patch(at(club_table(club, host, friend)), change)
        stopped(host.move(table, "start", fill_with_bots=False), host, friend)
    host.patch(in_club(club), {"rules": {"starting_chips": 1_000_000}})
    history = [(match["counts"], match["why_not_counted"]) for match in host.everything(in_club(club, "matches"))]
    assert history == [(False, "house_rules"), (False, "house_rules"), (True, None)]
    assert [row["matches"] for row in host.everything(in_club(club, "leaderboard"))] == [1, 1]


def test_since_and_until_are_days_in_the_clubs_zone(club, host, friend, beat):
    for winner, loser, started_at in ((host, friend, "2026-10-19T18:14Z"), (friend, host, "2026-10-19T18:15Z")):
        Table.objects.filter(id=beat(winner, loser)["id"]).update(started_at=started_at)
    for query, winner in (("until=2026-10-19", "Host"), ("since=2026-10-20&until=2026-10-20", "Friend")):
        [match] = host.everything(f"{in_club(club, 'matches')}?{query}")
        best = host.everything(f"{in_club(club, 'leaderboard')}?{query}")[0]
        assert (match["seats"][0]["name"], best["name"], best["matches"]) == (winner, winner, 1)
    host.get(f"{in_club(club, 'matches')}?since=Dashain", expect="invalid")
