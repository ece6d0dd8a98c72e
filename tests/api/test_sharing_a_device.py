"""People who share a device, from match to match."""

from tests.support.client import at, simple_move

ONE_ROUND = {"seats": 4, "rounds": 1}


def add_sharer(caller, table, name, expect=None):
    return caller.post(at(table, "seats"), {"kind": "local", "name": name}, expect=expect)


def play(table, starter, *people, **start):
    table = starter.move(table, "start", fill_with_bots=False, **start)
    return finish(table, starter, *people)


def finish(table, *people):
    while not (table := people[0].read(table))["result"]:
        mover = next(each for each in people if table["turn"]["seat"] in each.read(table)["my_seats"])
        action, body = simple_move(table["legal"])
        mover.move(table, action, **body)
    return table


def matches_by_name(caller, table):
    return {total["name"]: total["matches"] for total in caller.get(at(table, "series"))["totals"]}


def test_the_totals_follow_each_of_two_namesakes(host):
    table = host.create(rules=ONE_ROUND)
    for _ in range(2):
        add_sharer(host, table, "Ram")
    table = host.move(host.rematch(play(table, host)), "start", fill_with_bots=False)
    host.delete(at(table, "seats", 1))
    table = play(host.rematch(finish(table, host)), host)
    assert [seat["name"] for seat in table["seats"]][:2] == ["Host", "Ram"]
    assert matches_by_name(host, table) == {"Host": 3, "Ram": 3, "Ram (2)": 2}
    table = add_sharer(host, host.rematch(table), "ram")
    assert sorted(matches_by_name(host, play(table, host)).values()) == [3, 4, 4]


def test_someone_who_is_no_longer_host_brings_back_who_shared_their_device(host, friend, stranger):
    table = add_sharer(host, host.create(rules=ONE_ROUND), "Granny")
    for person in (friend, stranger):
        person.join(table)
    second = friend.rematch(play(table, host, friend, stranger))
    stranger.rematch(table)
    third = friend.rematch(play(second, friend, stranger, replace_unconfirmed=True))
    for person in (host, stranger):
        person.rematch(table)
    assert (host.read(third)["is_host"], host.get(at(third, "viewer"))["absent_sharers"]) == (False, ["Granny"])
    add_sharer(host, third, "Uncle", "not_host")
    add_sharer(stranger, third, "Granny", "not_host")
    add_sharer(host, third, "Granny", 201)
    assert host.get(at(third, "viewer"))["absent_sharers"] == []
    fourth = friend.rematch(play(third, friend, host, stranger))
    assert ("Granny" in [seat["name"] for seat in fourth["seats"]], matches_by_name(host, third)["Granny"]) == (True, 2)
    host.rematch(third)
    friend.delete(at(fourth, "seats", next(seat["number"] for seat in fourth["seats"] if seat["name"] == "Granny")))
    add_sharer(host, fourth, "Granny", "not_host")


def test_of_two_absent_namesakes_the_last_to_play_comes_back_first(host):
    table = host.create(rules=ONE_ROUND)
    for name in ("Ram", "Ram", "Sita"):
        add_sharer(host, table, name)
    table = host.move(table, "start")
    host.delete(at(table, "seats", 1))
    table = host.rematch(play(host.rematch(finish(table, host)), host))
    host.delete(at(table, "seats", 1))
    assert host.get(at(table, "viewer"))["absent_sharers"] == ["Ram"]
    assert matches_by_name(host, play(add_sharer(host, table, "Ram"), host)) == {
        "Host": 3,
        "Ram": 3,
        "Ram (2)": 1,
        "Sita": 3,
    }
