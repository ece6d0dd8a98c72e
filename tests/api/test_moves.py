from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from inbetween_api.db.database import IS_POSTGRES
from tests.support.client import at, piles, pointers, two_players

FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def betting(host, friend):
    """The host holds a 3 and a queen before a pot of 20, and a 7 comes next."""
    return host.move(two_players(host, friend, rules={"ante": 10}, cards="3h qs 7d", visibility="private"), "deal")


def test_legal_tells_a_frontend_everything(betting):
    limits = {"min": 1, "max": 20, "step": 1, "sizes": [5, 10, 20], "needs_direction": False, "post_bet_max": 0}
    assert betting["legal"] == {"bet": {**limits, "total_max": 190, "worst_multiplier": 1}, "pass": {}}
    assert (betting["turn"]["post_values"], betting["turn"]["spread"], betting["turn"]["odds"]) == ([3, 12], 8, None)


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        ('{"amount": 5}', "application/json"),
        ('{"amount": 5.0, "post_bet": 0, "direction": null}', "application/json; charset=utf-8"),
        ('\ufeff{"amount": " 5 "}\r\n', "application/json"),
        ('{"amount": "५"}', "application/json"),
        ("amount=5&turn=1&direction=&post_bet=", FORM),
        ('{"amount": 5}', FORM),
        (
            '--x\r\nContent-Disposition: form-data; name="amount"\r\n\r\n5\r\n--x--\r\n',
            "multipart/form-data; boundary=x",
        ),
    ],
)
def test_an_amount_is_read_as_people_send_it(host, betting, body, content_type):
    answer = host.post(at(betting, "bet").rstrip("/"), body.encode(), content_type=content_type)
    assert piles(answer["table"]) == [195, 190]


@pytest.mark.parametrize("amount", [True, 5.5, "1_0", "1,000", 0, -1, None, "", [5], {}, 1e30, "9" * 5000])
def test_a_bad_amount_is_refused_and_changes_nothing(host, betting, amount):
    assert pointers(host.move(betting, "bet", amount=amount, expect="invalid")) == ["#/amount"]
    assert host.read(betting) == betting


def test_each_refusal_has_its_code_and_changes_nothing(host, friend, anyone, betting):
    too_much = host.move(betting, "bet", amount=21, expect="amount_out_of_range")
    assert (too_much["min"], too_much["max"]) == (1, 20)
    assert host.move(betting, "bet", amount=1, post_bet=1, expect="amount_out_of_range")["max"] == 0
    host.move(betting, "bet", expect="invalid")
    host.move(betting, "bet", amount=1, direction="higher", expect="invalid")
    host.move(betting, "bet", amount=1, turn=2, expect="stale_turn")
    host.move(betting, "deal", expect="illegal_action")
    host.move(betting, "stand", expect="illegal_action")
    friend.move(betting, "pass", expect="not_your_turn")
    anyone.move(betting, "pass", expect="not_authenticated")
    host.get(at(betting, "pass"), expect="method_not_allowed")
    host.move(host.create(), "deal", expect="not_playing")
    friend.move(host.create(visibility="public", start=True), "deal", expect="not_seated")
    assert host.read(betting) == betting


def test_a_repeated_move_with_a_turn_guard_is_stale(host):
    table = host.create(start=True, auto_deal=True, stacked_cards=["3H", "QS"], rules={"rotate_first_turn": False})
    host.move(table, "bet", amount=1, turn=1)
    host.move(table, "bet", amount=1, turn=1, expect="stale_turn")


def test_a_wager_belongs_to_red_dog_alone(host):
    assert pointers(host.move(host.create(start=True), "deal", wager=5, expect="invalid")) == ["#/wager"]
    assert pointers(host.move(host.create(preset="red_dog", start=True), "deal", expect="invalid")) == ["#/wager"]


def test_an_answer_holds_the_computers_turns_up_to_the_next_decision(host):
    table = host.create(start=True, stacked_cards=["3H", "4S"], rules={"rotate_first_turn": False})
    answer = host.post(at(table, "deal"))
    settled = [event["data"]["turn"]["seat"] for event in answer["events"] if event["type"] == "turn_settled"]
    assert (settled, answer["table"]["turn"]["number"]) == ([0, 1, 2, 3], 5)
    assert answer["events"] == host.everything(at(table, "events") + f"?after={table['version']}")


def test_hints_stay_with_the_turn_in_history(host, friend):
    table = host.move(two_players(host, friend, cards="3H QS 7D", hints=True), "deal")
    assert (table["turn"]["odds"]["win"], table["turn"]["odds"]["expected_gain"]) == (0.64, 0.28)
    host.move(table, "bet", amount=1)
    assert host.everything(at(table, "turns"))[0]["odds"] == table["turn"]["odds"]


def test_a_vote_to_stop_covers_all_the_callers_seats(host, friend):
    table = host.create(preset="acey_deucey", rules={"seats": 3, "ties": "draw"})
    host.post(at(table, "seats"), {"kind": "local"})
    friend.join(table)
    host.move(table, "start")
    assert [seat["wants_to_stop"] for seat in host.move(table, "stop")["seats"]] == [True, True, False]
    assert friend.move(table, "stop")["result"] == {"reason": "agreed", "winners": [0, 1, 2], "draw": True}
    friend.move(table, "stop", expect="not_playing")


def test_the_ledger_sums_to_every_pile_and_the_pot(host):
    table, balances = host.play_out(host.create(start=True, difficulty="hard")), Counter()
    for transfer in host.everything(at(table, "ledger") + "?page_size=7"):
        balances[transfer["from"]] -= transfer["amount"]
        balances[transfer["to"]] += transfer["amount"]
    assert [balances[f"seat:{number}"] for number in range(4)] == piles(table)
    assert (balances["pot"], balances["house"]) == (table["pot"], -800)


def test_a_move_takes_the_same_few_statements_though_many_turns_follow_it(host, friend):
    def statements(caller, table, action, **body):
        with CaptureQueriesContext(connection) as queries:
            events = caller.post(at(table, action), body)["events"]
        return sum("SAVEPOINT" not in query["sql"] for query in queries), len(events)

    budget = 3 if IS_POSTGRES else 8
    assert statements(host, two_players(host, friend, cards="3H QS"), "deal") == (budget, 1)

    rules = {"seats": 12, "rounds": 1, "starting_chips": 500, "ante": 30, "post_multiplier": 10, "ties": "draw"}
    broke = host.create(preset="acey_deucey", rules=rules, stacked_cards="3H QS QD", auto_deal=True, start=True)
    count, events = statements(host, broke, "bet", amount=50)
    # One more queues the match to be judged.
    assert (count, events > 30, host.read(broke)["status"]) == (budget + 1, True, "finished")

    long = host.create(preset="red_dog", rules={"starting_chips": 9999}, start=True)
    while long["round"] < 60 or "deal" not in long["legal"]:
        long = host.move(long, "deal", wager=1) if "deal" in long["legal"] else host.move(long, "stand")
    assert statements(host, long, "deal", wager=1)[0] == budget
