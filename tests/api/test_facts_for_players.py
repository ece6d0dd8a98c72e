"""What a frontend must be told, so that it needs no rules."""

import pytest
import segno

from games.documents.guide import guide_document
from games.engine.options import OPTIONS, PRESETS
from games.engine.rules import resolve_rules
from tests.support.client import at, by_code, stopped, two_players

UNSAID = {"seats", "first_seat", "rotate_first_turn", "short_pack"}


@pytest.mark.parametrize(("cards", "pays"), [("5H 7S 6D", 5), ("5H 8S 6D", 4), ("5H 9S 6D", 2), ("2H AS 6D", 1)])
def test_red_dog_says_what_a_win_will_pay(host, cards, pays):
    table = host.move(host.create(preset="red_dog", stacked_cards=cards, start=True), "deal", wager=10)
    assert table["turn"]["payout"] == host.read(table)["turn"]["payout"] == pays
    assert host.move(table, "stand")["seats"][0]["chips"] == 200 + 10 * pays
    pay_table = [tuple(row.values()) for row in host.get(at(table, "guide"))["pay_table"]]
    assert pay_table == [
        ("1 between", 5),
        ("2 between", 4),
        ("3 between", 2),
        ("4+ between", 1),
        ("Three of a kind", 11),
    ]


@pytest.mark.parametrize("name", sorted(OPTIONS.keys() - UNSAID))
def test_the_guide_follows_every_house_rule(name):
    preset = "dashain" if name in ("pair_bonus", "no_gap_fee") else "acey_deucey"
    base, option, usual = {"post_bet": name == "post_bet_odds"}, OPTIONS[name], PRESETS[preset].defaults[name]
    others = option.choices or ([True, False] if option.kind == "boolean" else [usual, 7])
    guides = {str(guide_document(resolve_rules(preset, base | {name: value}))) for value in others}
    assert len(guides) == len(others)


def test_the_guide_gives_what_a_post_costs(host):
    table = host.create(preset="acey_deucey", rules={"satan_sixes": True}, turn_seconds=30)
    lines = [line for section in host.get(at(table, "guide"))["sections"] for line in section["lines"]]
    assert [line.partition(" times")[0][-1] for line in lines if "times your bet" in line] == ["2", "4", "3", "6"]
    assert "You have 30 seconds for each decision. Then it is played for you." in lines


def test_the_result_explains_a_tie_break_and_the_last_pot(host, friend):
    table = two_players(host, friend, preset="acey_deucey", cards="3H QS 7D 2C 9C", auto_deal=False)
    host.get(at(table, "result"), expect="not_finished")
    host.move(table, "stop")
    friend.move(table, "stop")
    host.move(host.move(table, "deal"), "bet", amount=3)
    friend.move(friend.move(table, "deal"), "pass")
    result = host.get(at(table, "result"))
    assert (result["tiebreak"], result["left_in_pot"], result["winners"]) == ([0, 1], 1, [0])
    assert [(seat["result"], seat["chips"], seat["net"]) for seat in result["seats"]] == [
        ("win", 201, 1),
        ("loss", 198, -2),
    ]


def test_going_broke_alone_is_a_loss_in_the_result(host):
    table = host.create(preset="red_dog", rules={"starting_chips": 5}, stacked_cards="5H 7S KD", start=True)
    host.move(host.move(table, "deal", wager=5), "stand")
    assert host.get(at(table, "result"))["seats"] == [
        {"number": 0, "result": "loss", "chips": 0, "bought_in": 0, "net": -5}
    ]


def test_an_invite_says_what_is_possible(host, friend, stranger, anyone):
    def offered(caller):
        invite = caller.get(by_code(table))
        return invite["is_member"], invite["can_join"], invite["can_take_over"]

    table = host.create(rules={"seats": 3})
    assert (offered(anyone), offered(host)) == ((False, True, []), (True, False, []))
    friend.join(table)
    host.move(table, "start")
    friend.delete(at(table, "seats", 1))
    assert (offered(stranger), offered(friend)) == ((False, False, [2]), (True, False, []))
    stopped(table, host)
    assert offered(stranger) == (False, False, [])
    host.post(at(again := host.rematch(table), "seats"), {"kind": "bot"})
    assert offered(stranger) == (False, True, [])
    stranger.join(again)
    assert offered(anyone) == (False, False, [])


@pytest.mark.parametrize(
    ("asked_at", "public", "site", "reaches"),
    [
        ("127.0.0.1:8000", "", "http://127.0.0.1:8000", False),
        ("[::1]:8000", "", "http://[::1]:8000", False),
        ("localhost:8000", "http://192.168.1.7:8000", "http://192.168.1.7:8000", True),
        ("0.0.0.0:8000", "http://192.168.1.7:8000", "http://192.168.1.7:8000", True),
        ("cards.example", "http://172.17.0.2:8000", "http://cards.example", True),
    ],
)
def test_an_invites_link_is_one_that_phones_can_reach(host, settings, asked_at, public, site, reaches):
    settings.PUBLIC_URL, table = public, host.create()
    link = host.get(by_code(table, "link"), headers={"Host": asked_at})
    assert (link["url"], link["reaches_other_devices"]) == (f"{site}/#/join/{table['invite_code']}", reaches)
    assert [list(map(int, row)) for row in link["qr"]] == list(map(list, segno.make_qr(link["url"]).matrix))
