import random
from uuid import UUID

import pytest
from django.db import connection

from accounts import services
from accounts.models import User
from games.models import Standing
from games.services import operations
from tests.support.client import Caller, at


def board(caller, query=""):
    return [(row["rank"], row["name"]) for row in caller.everything(f"leaderboard/?page_size=2&{query}")]


def counted():
    with connection.cursor() as cursor:
        cursor.execute("SELECT period, preset, score, sum(accounts) FROM games_scorecount GROUP BY 1, 2, 3")
        return sorted(row[:3] for row in cursor.fetchall() for _ in range(row[3]))


def recounted():
    return sorted(Standing.objects.filter(listed=True, rated_matches__gt=0).values_list("period", "preset", "score"))


def standing(user, points, rated):
    totals = {"wins": 1, "draws": 0, "losses": 0, "net_chips": 0, "rated_matches": rated, "points": points}
    return Standing(user=user, period="all", preset="all", **totals)


def test_ranks_and_neighbours_agree_with_the_ratings_shown(anyone):
    choose, callers = random.Random(7), [Caller.guest() for _ in range(24)]
    records = [(0, 0), (0, 3), (0.75, 4), (0.45, 4), (0.1 + 0.35, 4), (0.4501, 4), (-0.5, 1)]
    Standing.objects.bulk_create(standing(User(id=each.user["id"]), *choose.choice(records)) for each in callers)
    rows = anyone.everything("leaderboard/?page_size=5")
    keys = [(row["rated_matches"] > 0, row["rating"]) for row in rows]
    assert keys == sorted(keys, reverse=True)
    assert {rating for _, rating in keys} == {1000, 1031.2, 1018.8, 976.2}
    assert [row["rank"] for row in rows] == [1 + sum(other > key for other in keys) for key in keys]
    for caller in callers:
        place, mine = [row["user_id"] for row in rows].index(caller.user["id"]), caller.get("leaderboard/me/")
        assert (mine["above"], mine["below"]) == (rows[max(place - 5, 0) : place], rows[place + 1 : place + 6])
        assert mine.items() >= rows[place].items()


def test_with_no_match_there_is_no_rank(host, friend, win, anyone):
    win(host, friend)
    mine = host.get("leaderboard/me/?preset=red_dog")
    assert (mine["rank"], mine["above"], mine["below"], friend.get("leaderboard/me/?period=day")["rank"]) == (
        None,
        [],
        [],
        2,
    )
    anyone.get("leaderboard/me/", expect="not_authenticated")


def test_an_account_keeps_itself_off_the_list(host, friend, stranger, win):
    win(host, friend)
    assert host.patch("me/", {"on_leaderboard": False})["on_leaderboard"] is False
    win(host, stranger, preset="acey_deucey")
    assert (board(host, "preset=dashain"), board(host, "preset=acey_deucey")) == ([(1, "Friend")], [(1, "Stranger")])
    assert [rank for rank, _ in board(host)] == [1, 1]
    mine = host.get("leaderboard/me/")
    assert (mine["rank"], mine["on_leaderboard"], len(mine["below"])) == (1, False, 2)
    assert host.patch("me/", {"name": "Hid"})["on_leaderboard"] is False
    host.patch("me/", {"on_leaderboard": True})
    assert board(host, "preset=acey_deucey&period=week") == [(1, "Hid"), (2, "Stranger")]


def test_the_counts_follow_every_kind_of_change(host, friend, stranger, win):
    member = Caller.registered("marigold")
    user, merge = User.objects.get(username="marigold"), {"username": "marigold", "password": "three lamps and a kite"}
    cheated = win(member, host)
    for step in (
        lambda: win(friend, stranger),
        lambda: win(friend, member),
        lambda: friend.post("auth/login/", merge | {"merge_guest": True}),
        lambda: services.deactivate(user=user),
        lambda: services.reactivate(user=user),
        lambda: operations.void(table_id=UUID(cheated["id"])),
        lambda: stranger.delete("me/"),
        Standing.objects.all().delete,
    ):
        before = counted()
        step()
        assert before != counted() == recounted()


@pytest.mark.parametrize("preset", ["dashain", "acey_deucey"])
def test_voiding_leaves_every_record_as_if_unplayed_and_the_history_whole(host, friend, win, preset):
    def records():
        return [(each.get("me/stats/"), board(each, f"preset={preset}&period=day")) for each in (host, friend)]

    win(friend, host)
    before, table = records(), win(host, friend, preset=preset)
    export = host.get(at(table, "export"))
    assert records() != before
    operations.void(table_id=UUID(table["id"]))
    assert (records(), host.get(at(table, "export")), host.read(table)["voided"]) == (before, export, True)
    assert [total["matches"] for total in host.get(at(table, "series"))["totals"]] == [0, 0]


def test_voiding_after_a_merge_takes_out_only_what_is_there(host, win):
    member = Caller.registered("marigold")
    table = win(member, host)
    host.post("auth/login/", {"username": "marigold", "password": "three lamps and a kite", "merge_guest": True})
    operations.void(table_id=UUID(table["id"]))
    assert (Standing.objects.count(), counted()) == (0, [])
