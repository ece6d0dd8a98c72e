from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from games.services import operations
from tests.support.client import Caller, at, two_players


def ranking(caller, query=""):
    return [(row["rank"], row["name"], row["rating"]) for row in caller.everything(f"leaderboard/?page_size=2&{query}")]


def test_matches_can_be_filtered(host, friend, win):
    won, lost = win(host, friend)["id"], win(friend, host, preset="acey_deucey")["id"]
    live = host.create(start=True, difficulty="hard")["id"]
    host.create()
    today = timezone.now().date()

    def found(query):
        return [match["id"] for match in host.everything(f"me/matches/?page_size=2&{query}")]

    assert found("") == found(f"since={today}&until={today}") == [live, lost, won]
    assert (found("result=Win"), found("result=loss"), found("preset=acey_deucey")) == ([won], [lost], [lost])
    assert found("opponent=+friend") == found(f"opponent={friend.user['id']}") == [lost, won]
    assert (found("opponent=hard"), found("opponent=Host")) == ([live], [])
    assert found(f"since={today + timedelta(days=1)}") == found(f"until={today - timedelta(days=1)}") == []


def test_stats_add_up_by_preset(host, friend, win):
    win(host, friend)
    win(friend, host, preset="acey_deucey", chips=400)
    stats = host.get("me/stats/")
    assert (stats["matches"], stats["wins"], stats["losses"], stats["net_chips"]) == (2, 1, 1, -5)
    assert [(record["wins"], record["losses"]) for record in stats["by_preset"]] == [(1, 0), (0, 1), (0, 0)]


def test_scripted_abandoned_and_shared_device_tables_do_not_count(host):
    host.move(host.create(start=True, stacked_cards=["AS"]), "stop")
    operations.abandon(table_id=UUID(host.create(start=True)["id"]))
    shared = host.create()
    host.post(at(shared, "seats"), {"kind": "local"})
    host.move(host.move(shared, "start"), "stop")
    assert (host.get("me/stats/")["matches"], ranking(host), len(host.everything("me/matches/"))) == (0, [], 3)


def test_neither_a_huge_pile_nor_easy_wins_buy_rank(host, friend, stranger, win):
    for _ in range(10):
        win(stranger, difficulty="easy", chips=1_000_000)
    win(host, friend)
    assert ranking(host) == [(1, "Host", 1023.8), (2, "Friend", 976.2), (3, "Stranger", 1000)]
    rich = Caller.guest()
    win(rich, difficulty="expert", chips=1_000_000)
    assert rich.get("me/stats/")["rating"] == 1023.8


def test_a_walkover_earns_nothing_but_costs_the_leaver(host, friend):
    friend.delete(at(two_players(host, friend), "seats", 1))
    assert ranking(host) == [(1, "Friend", 976.2), (2, "Host", 1000)]
    assert host.get("me/stats/")["rated_matches"] == 0


def test_the_leaderboard_by_preset_and_period(host, friend, win, monkeypatch):
    win(host, friend)
    assert ranking(host, "period=week") == ranking(host, "preset=dashain") != ranking(host, "preset=red_dog")
    later = timezone.now() + timedelta(days=40)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert (ranking(host, "period=month"), len(ranking(host))) == ([], 2)


def test_going_broke_alone_against_the_bank_is_a_loss(host):
    table = host.create(preset="red_dog", rules={"starting_chips": 5}, stacked_cards="5H 7S KD", start=True)
    host.move(host.move(table, "deal", wager=5), "stand")
    assert host.everything("me/matches/")[0]["my_result"] == "loss"


def test_each_match_says_whether_it_counts_and_why_not(host, friend, win):
    win(host, friend)
    win(host, difficulty="easy")
    operations.void(table_id=UUID(win(host, friend)["id"]))
    host.move(host.create(start=True, stacked_cards=["AS"]), "stop")
    operations.abandon(table_id=UUID(host.create(start=True)["id"]))
    host.post(at(shared := host.create(), "seats"), {"kind": "local"})
    host.move(host.move(shared, "start"), "stop")
    host.create(start=True)
    matches = host.everything("me/matches/")[::-1]
    whys = [None, None, "voided", "scripted", "abandoned", "shared_device", "not_over"]
    assert [(match["counts"], match["why_not_counted"]) for match in matches] == [(not why, why) for why in whys]
    stats = host.get("me/stats/")
    assert [sum(match[flag] for match in matches) for flag in ("counts", "rated")] == [2, 1]
    assert (stats["matches"], stats["rated_matches"]) == (2, 1)


def test_a_match_that_i_left_is_over_for_me(host, friend):
    friend.delete(at(two_players(host, friend, rules={"seats": 3}), "seats", 1))
    [mine], [theirs] = friend.everything("me/matches/?result=loss"), host.everything("me/matches/")
    assert (mine["status"], mine["my_status"], mine["my_result"]) == ("playing", "left", "loss")
    assert (theirs["my_status"], theirs["my_result"], host.everything("me/matches/?result=loss")) == (
        "playing",
        None,
        [],
    )


def test_an_opponent_is_found_in_any_letter_case(host, win):
    won = win(host, Caller.guest("Émile (.*)"))["id"]
    found = [
        [match["id"] for match in host.everything(f"me/matches/?opponent={name}")] for name in ("éMILE (.*)", ".*")
    ]
    assert found == [[won], []]
