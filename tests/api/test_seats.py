import pytest

from games.services.lobby import quota, tables
from tests.support.client import Caller, at, pointers, stopped, two_players


def seating(table):
    return [(seat["number"], seat["name"]) for seat in table["seats"]]


def test_an_invite_shows_the_table_and_seats_its_holder(host, friend, anyone):
    table = host.create(name="Tika night")
    invite = anyone.get(f"invites/ {table['invite_code'].lower()} /")
    assert (invite["name"], invite["commitment"]) == ("Tika night", table["fairness"]["commitment"])
    assert seating(friend.join(table, name="दिदी")) == [(0, "Host"), (1, "दिदी")]
    friend.post(f"invites/{table['invite_code']}/join/", expect="already_seated")
    anyone.get("invites/%00AAAAAAA/", expect="not_found")


def test_only_the_host_adds_computers_and_local_players(host, friend):
    table = host.create(visibility="public")
    friend.post(at(table, "seats"), expect=201)
    friend.post(at(table, "seats"), {"kind": "bot"}, expect="not_host")
    host.post(at(table, "seats"), {"kind": "Bot", "difficulty": "HARD"})
    assert pointers(host.post(at(table, "seats"), {"kind": "local", "difficulty": "hard"}, expect="invalid"))
    full = host.post(at(table, "seats"), {"kind": "local", "name": "Kite"})
    assert [(seat["kind"], seat["difficulty"]) for seat in full["seats"][2:]] == [("bot", "hard"), ("local", None)]
    assert full["my_seats"] == [0, 3]
    host.post(at(table, "seats"), {"kind": "bot"}, expect="table_full")


def test_a_newcomer_gets_the_lowest_free_seat_and_the_start_closes_gaps(host, friend, stranger):
    table = host.create(rules={"seats": 5, "first_seat": 3})
    for _ in range(2):
        host.post(at(table, "seats"), {"kind": "bot"})
    friend.join(table)
    friend.delete(at(table, "seats", 1), expect="not_host")
    host.delete(at(table, "seats", 1))
    host.delete(at(table, "seats", 2))
    assert seating(stranger.join(table)) == [(0, "Host"), (1, "Stranger"), (3, "Friend")]
    started = host.move(table, "start", fill_with_bots=False)
    assert seating(started) == [(0, "Host"), (1, "Stranger"), (2, "Friend")]
    assert (started["rules"]["seats"], started["turn"]["seat"]) == (3, 2)


def test_a_pot_game_cannot_start_with_one_seat(host):
    host.move(host.create(), "start", fill_with_bots=False, expect="not_enough_players")


def test_nobody_joins_or_is_removed_after_the_start(host, friend, stranger):
    table = two_players(host, friend)
    stranger.post(f"invites/{table['invite_code']}/join/", expect="already_started")
    host.delete(at(table, "seats", 1), expect="already_started")


def test_a_leaving_host_takes_local_seats_along_and_hands_over(host, friend):
    table = host.create()
    host.post(at(table, "seats"), {"kind": "local"})
    friend.join(table)
    host.delete(at(table, "seats", 0), expect=200)
    after = friend.read(table)
    assert (seating(after), after["is_host"], after["seats"][0]["is_host"]) == ([(2, "Friend")], True, True)
    host.get(at(table), expect="not_found")


def test_a_waiting_table_closes_when_its_last_person_leaves(host):
    assert host.delete(at(host.create(), "seats", 0))["status"] == "abandoned"


def test_leaving_in_ones_turn_does_not_block_the_table(host, friend):
    table = host.create(rules={"seats": 3})
    friend.join(table)
    host.move(table, "start")
    left = host.delete(at(table, "seats", 0))
    assert (left["seats"][0]["status"], left["my_seats"], left["turn"]["seat"]) == ("left", [], 1)
    assert friend.read(table)["is_host"]
    host.move(table, "deal", expect="not_seated")
    assert 0 not in friend.play_out(table)["result"]["winners"]


def test_a_seat_follows_its_account_to_another_device(db):
    table = Caller.registered("marigold").create(start=True)
    phone = Caller(**Caller().post("auth/login/", {"username": "marigold", "password": "three lamps and a kite"}))
    assert phone.move(table, "deal")["my_seats"] == [0]


def test_a_rematch_keeps_settings_and_seats_and_is_shared(host, friend, stranger):
    table = host.create(rules={"seats": 3}, visibility="public", hints=True)
    friend.join(table)
    host.move(table, "start")
    host.post(at(table, "rematch"), expect="not_finished")
    host.move(table, "stop")
    friend.move(table, "stop")
    stranger.post(at(table, "rematch"), expect="not_seated")
    again = friend.post(at(table, "rematch"), expect=201)
    assert (again["status"], again["hints"], again["is_host"]) == ("waiting", True, False)
    assert seating(again) == [(0, "Host"), (1, "Friend"), (2, "Computer 1")]
    assert again["fairness"]["commitment"] != table["fairness"]["commitment"]
    assert host.post(at(table, "rematch"), expect=200)["id"] == again["id"] == host.read(table)["rematch"]


def test_a_leaver_is_in_the_rematch_only_by_asking(host, friend):
    table = two_players(host, friend)
    friend.delete(at(table, "seats", 1))
    assert seating(host.post(at(table, "rematch"), expect=201)) == [(0, "Host")]
    assert friend.post(at(table, "rematch"), expect=200)["my_seats"] == [1]


def test_quick_match_fills_one_standard_table_and_starts_it(host, db):
    house_rules = host.create(visibility="public", rules={"ante": 6})
    callers = [Caller.guest() for _ in range(5)]
    first = callers[0].post("quick-match/", expect=201)
    assert callers[0].post("quick-match/", expect=200) == first
    tables = [caller.post("quick-match/") for caller in callers[1:]]
    assert [(table["id"] == first["id"], table["status"]) for table in tables] == [
        (True, "waiting"),
        (True, "waiting"),
        (True, "playing"),
        (False, "waiting"),
    ]
    assert len(host.read(house_rules)["seats"]) == 1


def test_an_account_has_a_limited_number_of_open_tables(host, friend, settings, monkeypatch):
    monkeypatch.setattr(quota, "MOST_OPEN_TABLES", 2)
    first, _, friends = host.create(sit=False), host.create(start=True), friend.create()
    for path in ("tables/", "quick-match/", f"invites/{friends['invite_code']}/join/"):
        host.post(path, expect="too_many_tables")
    host.post(at(first, "seats"), expect=201)
    host.delete(at(first))
    host.create()
    settings.RATE_LIMITS = False
    host.create()


def test_a_rematch_is_still_answered_once_started_and_is_replaced_if_cancelled(host, friend):
    table = two_players(host, friend)
    friend.delete(at(table, "seats", 1))
    host.delete(at(host.post(at(table, "rematch"))))
    second = host.move(host.post(at(table, "rematch"), expect=201), "start")
    assert friend.post(at(table, "rematch"), expect=200)["id"] == second["id"]


def test_a_quick_match_countdown_stops_when_nobody_is_left_to_play(host, friend):
    table = host.create(visibility="public", sit=False)
    assert friend.post("quick-match/")["starts_at"]
    assert friend.delete(at(table, "seats", 0))["starts_at"] is None


@pytest.mark.parametrize("settings", [{"turn_seconds": 61}, {"turn_seconds": None}, {"quick_match": False}])
def test_quick_match_keeps_out_of_a_slow_table_and_one_that_opts_out(host, friend, stranger, settings):
    table = host.create(visibility="public")
    assert friend.post("quick-match/")["id"] == table["id"]
    assert host.patch(at(table), settings)["starts_at"] is None
    assert stranger.post("quick-match/")["id"] != table["id"]


def test_a_countdown_ends_with_its_last_quick_match_player(host, friend, stranger):
    table = host.create(visibility="public")
    for person in (friend, stranger):
        person.post("quick-match/")
    assert friend.delete(at(table, "seats", 1))["starts_at"]
    assert stranger.delete(at(table, "seats", 2))["starts_at"] is None


def test_a_table_made_by_staff_goes_on_waiting_when_its_only_player_leaves(friend, stranger):
    table = {"invite_code": tables.create_table(host=None).table.invite_code}
    left = friend.delete(at(friend.join(table), "seats", 0))
    assert (left["status"], left["host"]) == ("waiting", None)
    new = stranger.rematch(stopped(stranger.move(stranger.join(table), "start"), stranger))
    stranger.delete(at(new, "seats", 0))
    assert (friend.join(table)["id"], friend.read(new)["is_host"]) == (new["id"], True)
