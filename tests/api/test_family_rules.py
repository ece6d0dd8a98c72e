"""Dealing first, bet steps and rebuys, from the API to the export."""

import orjson
import pytest

from games.records.audit import audit_all
from games.verifier.replay import MismatchError, verify
from tests.support.client import at, by_code, seats_of, two_players
from tests.support.events import apply_events, shared_fields
from tests.support.staff import staff_with, words_on

ALL_THREE = {"dealing": "all_first", "bet_step": 5, "rebuys": 1, "starting_chips": 10, "rounds": 2}
# Seat 0 loses its pile, buys another, and wins 5 in the second round, which seat 1 starts.
CARDS = "3H QS 4H JS 2D 5H TS 2C KS 7D"


@pytest.fixture
def table(host, friend):
    return two_players(host, friend, rules=ALL_THREE | {"ante_every_round": False}, cards=CARDS, hints=True)


def finish(table, host, friend):
    for player, action in ((host, "bet"), (friend, "pass"), (friend, "pass"), (host, "bet")):
        player.move(table, "deal")
        table = player.move(table, action, **{"amount": 5} if action == "bet" else {})
    return table


def test_the_table_shows_the_waiting_posts_and_counts_them_as_seen(host, table):
    assert table["waiting_posts"] == [
        {"seat": 0, "posts": ["3H", "QS"], "position": 0},
        {"seat": 1, "posts": ["4H", "JS"], "position": 2},
    ]
    dealt = host.move(table, "deal")
    assert (dealt["turn"]["odds"]["unseen"], dealt["turn"]["odds"]["win"]) == (48, 30 / 48)
    assert "multiples of 5" in host.move(table, "bet", amount=3, expect="amount_out_of_range")["detail"]
    assert "Posts waiting Friend 4♥ J♠" in words_on(staff_with().get(f"/admin/games/table/{table['id']}/change/"))
    guide = " ".join(line for section in host.get(at(table, "guide"))["sections"] for line in section["lines"])
    assert all(words in guide for words in ("everyone is dealt", "from 5 chips", "multiples of 5", "1 such rebuy"))


def test_every_record_takes_the_rebuy_off(host, friend, table):
    over = finish(table, host, friend)
    assert (seats_of(over, "chips", "bought_in"), over["result"]["winners"]) == ([(20, 10), (10, 0)], [0, 1])
    assert apply_events({}, host.everything(at(table, "events"))) == shared_fields(over)
    assert [seat["net"] for seat in host.get(at(table, "result"))["seats"]] == [0, 0]
    assert [total["net_chips"] for total in host.get(at(table, "series"))["totals"]] == [0, 0]
    assert host.get("me/matches/")["results"][0]["net"] == sum(row["net"] for row in host.everything("me/ledger/")) == 0
    seat = host.get(at(table, "review"))["seats"][0]
    assert seat["net"] == round(sum(seat[part] for part in ("antes_and_fees", "skill", "luck", "pot_share"))) == 0
    replay = host.get(at(table, "replay") + "?turn=3")
    assert ([each["chips"] for each in replay["seats"]], replay["cards_seen"]) == ([10, 5], CARDS.split()[:9])
    assert not any(faults for _, faults in audit_all())
    events = staff_with().get(f"/admin/games/table/{table['id']}/change/?tab=events")
    assert "New piles were bought: Host 10" in words_on(events)
    assert "rebuy the house Host 10" in words_on(
        staff_with().get(f"/admin/games/table/{table['id']}/change/?tab=ledger")
    )


@pytest.mark.parametrize(("part", "field"), [("seats", "bought_in"), ("turns", "third_position")])
def test_verify_checks_the_new_fields(host, friend, table, part, field):
    export = host.get(at(finish(table, host, friend), "export"))
    assert verify(orjson.dumps(export)).turns == 4
    export[part][0][field] += 1
    with pytest.raises(MismatchError, match=field):
        verify(orjson.dumps(export))


@pytest.mark.parametrize("passes_first", [0, 1])
def test_a_takeovers_net_and_ledger_are_the_same_before_or_after_the_rebuy(host, friend, passes_first):
    """The computer loses its pile in the first turn, and buys another for the second round."""
    rules = {"seats": 2, "first_seat": 1, "starting_chips": 10, "rebuys": 1, "rounds": 2, "min_bet": 5}
    rules |= {"ante_every_round": False}
    table = host.create(rules=rules, stacked_cards="3H QS 2D 4H JS 5H TS 2C KS", auto_deal=True, start=True)
    for _ in range(passes_first):
        host.move(table, "pass")
    friend.post(by_code(table, "join"), {"seat": 1})
    for _ in range(2 - passes_first):
        host.move(table, "pass")
    assert seats_of(friend.move(table, "pass"), "chips", "bought_in")[1] == (17, 10)
    assert (
        friend.get("me/matches/")["results"][0]["net"]
        == sum(row["net"] for row in friend.everything("me/ledger/"))
        == 7
    )
