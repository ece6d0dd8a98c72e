from uuid import UUID

import pytest

from games.records import reviews
from games.review import Review
from tests.support.client import at, by_code, simple_move


@pytest.fixture
def replays(monkeypatch):
    """How many moves each replay went through."""
    counts, play = [], Review._play
    monkeypatch.setattr(Review, "_play", lambda self, moves: (counts.append(len(moves)), play(self, moves)))
    return counts


@pytest.fixture(autouse=True)
def every_match_is_long(monkeypatch):
    monkeypatch.setattr(reviews, "WORTH_KEEPING_EVENTS", 0)


def in_play(host):
    table = host.create(start=True)
    while table["round"] < 2:
        action, body = simple_move(table["legal"])
        table = host.move(table, action, **body)
    return table


def afresh(caller, table):
    reviews._kept.clear()
    return caller.get(at(table, "review"))


def test_each_move_is_replayed_once_and_the_review_is_the_same(host, friend, replays):
    table = host.create(preset="acey_deucey", rules={"rounds": 4, "seats": 3}, start=True)
    host.get(at(table, "review"))
    friend.post(by_code(table, "join"), {"seat": 1})
    while (turn := table["turn"]) and table["round"] < 3:
        action, body = simple_move(table["legal"])
        table = (host, friend)[turn["seat"]].move(table, action, **body)
        kept = host.get(at(table, "review"))
    assert host.everything(at(table, "review") + "?page_size=1") == kept["results"]
    replayed = sum(replays)
    assert (afresh(host, table), replays[-1]) == (kept, replayed)


def test_a_kept_review_of_another_history_is_not_used(host):
    table, other = (in_play(host) for _ in range(2))
    expected = afresh(host, table)
    afresh(host, other)
    [(_, wrong)] = reviews._kept.items()
    for version in (1, table["version"], table["version"] + 1):
        reviews._kept[UUID(table["id"])] = wrong._replace(version=version)
        assert host.get(at(table, "review")) == expected


def test_only_so_much_is_kept_and_only_of_long_matches_in_play(host, monkeypatch):
    tables = [in_play(host) for _ in range(3)]
    monkeypatch.setattr(reviews, "MOST_EVENTS_KEPT", tables[1]["version"] + tables[2]["version"])
    for table in tables:
        host.get(at(table, "review"))
    assert list(map(str, reviews._kept)) == [table["id"] for table in tables[1:]]
    host.get(at(host.play_out(tables[1]), "review"))
    monkeypatch.setattr(reviews, "WORTH_KEEPING_EVENTS", 1000)
    host.get(at(tables[0], "review"))
    assert list(map(str, reviews._kept)) == [tables[2]["id"]]


def test_during_a_long_replay_only_another_long_one_is_refused(host, monkeypatch):
    first, second, kept = (in_play(host) for _ in range(3))
    short, replay, statuses = host.create(start=True), reviews._replay, []
    host.get(at(kept, "review"))

    def with_others_meanwhile(game):
        monkeypatch.setattr(reviews, "_replay", replay)
        statuses.extend(host.send("get", at(table, "review")).status_code for table in (second, kept, short))
        return replay(game)

    monkeypatch.setattr(reviews, "LONG_REPLAY_EVENTS", short["version"])
    monkeypatch.setattr(reviews, "_replay", with_others_meanwhile)
    statuses += [host.send("get", at(table, "review")).status_code for table in (first, second)]
    assert statuses == [503, 200, 200, 200, 200]
