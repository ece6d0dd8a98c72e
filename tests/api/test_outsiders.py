"""Every route, walked by those who must be kept out of a private table."""

from uuid import UUID

import pytest

from games.models import Seat, Table
from games.services import operations
from tests.support.client import Caller, at, by_code, stopped, two_players
from tests.support.routes import calls_at

SECRET_NAME = "Family only"
WAYS_IN = ("get_invite", "join_by_invite", "watch_by_invite", "take_seat", "rematch")
STATES = ["waiting", "playing", "finished"]


def walk(caller, table):
    """Each answer by its operation's name. The routes of accounts are left out, as some would end the caller's."""
    calls = [call for call in calls_at(table) if "accounts" not in call[2]["tags"]]
    return {operation["operationId"]: caller.send(method, path, {}) for method, path, operation in calls}


def bring_to(status, table, host, friend):
    if status != "waiting":
        host.move(table, "start")
    if status == "finished":
        stopped(table, host, friend)
    return host.read(table)


def shows_nothing_of(table, answers):
    text = b"".join(answer.content for answer in answers.values()).decode()
    return not any(fact in text for fact in (SECRET_NAME, table["invite_code"], table["fairness"]["commitment"]))


def codes(answers, names):
    return {answers[name].json().get("code") for name in names}


@pytest.fixture
def old(host, friend, stranger):
    """A public match that the stranger sat at and left."""
    table = host.create(visibility="public", rules={"seats": 3})
    friend.join(table)
    stranger.post(at(table, "seats"))
    host.move(table, "start")
    stranger.delete(at(table, "seats", 2))
    return stopped(table, host, friend)


@pytest.mark.parametrize("status", STATES)
def test_to_an_outsider_a_private_table_does_not_exist(host, friend, stranger, anyone, status):
    table = host.create()
    friend.join(table)
    table = bring_to(status, table, host, friend)
    unknown = stranger.get("tables/00000000-0000-4000-8000-000000000000/", expect="not_found")
    for method, path, _ in calls_at(table):
        if f"v1/{at(table)}" in path:
            assert stranger.call(method, path, {}, expect="not_found") == unknown
            assert anyone.send(method, path, {}).json() in (unknown, anyone.get("me/", expect="not_authenticated"))
    assert host.read(table) == table


@pytest.mark.parametrize("status", STATES)
@pytest.mark.parametrize("closing", ["turned private", "new code"])
def test_a_leaver_cannot_follow_a_closed_rematch(host, friend, stranger, old, closing, status):
    new = host.patch(at(host.rematch(old)), {"name": SECRET_NAME, "visibility": "private"})
    if closing == "new code":
        known_code = stranger.join(new)
        stranger.delete(at(new, "seats", 2))
        new = host.post(at(new, "invite-code"))
    else:
        known_code = old
    new = bring_to(status, new, host, friend)
    from_old, at_new = walk(stranger, old), walk(stranger, new | {"invite_code": known_code["invite_code"]})
    assert codes(from_old, set(WAYS_IN) - {"take_seat"}) == codes(at_new, WAYS_IN) == {"not_found"}
    assert shows_nothing_of(new, from_old)
    assert shows_nothing_of(new, at_new)
    assert host.read(new) == new


@pytest.mark.parametrize("status", STATES)
@pytest.mark.parametrize("remover", ["host", "staff"])
def test_a_removed_player_has_no_way_back(host, friend, stranger, old, remover, status):
    new = host.patch(at(host.rematch(old)), {"visibility": "private"})
    new = stranger.join(new)
    if remover == "host":
        host.delete(at(new, "seats", 2))
    else:
        operations.remove_player(table_id=UUID(new["id"]), seat_id=Seat.objects.get(table=new["id"], number=2).id)
    new = bring_to(status, host.patch(at(new), {"name": SECRET_NAME}), host, friend)
    from_old, at_new = walk(stranger, old), walk(stranger, new)
    assert codes(from_old, set(WAYS_IN) - {"take_seat"}) == codes(at_new, WAYS_IN) == {"removed"}
    assert shows_nothing_of(new, from_old)
    assert shows_nothing_of(new, at_new)
    assert host.read(new) == new


def test_someone_who_left_a_match_is_not_told_a_later_code(host, friend, stranger):
    table = host.create(rules={"seats": 3})
    for person in (friend, stranger):
        person.join(table)
    host.move(table, "start")
    assert stranger.delete(at(table, "seats", 2))["invite_code"] == table["invite_code"]
    code = host.post(at(table, "invite-code"))["invite_code"]
    stopped(table, host, friend)
    answers = walk(stranger, table)
    assert not any(code in answer.content.decode() for answer in answers.values())
    assert (codes(answers, ["rematch", "watch_by_invite"]), friend.read(table)["invite_code"]) == ({"not_found"}, code)


@pytest.mark.parametrize("status", STATES)
def test_a_watcher_can_read_and_do_nothing_else(host, friend, stranger, status):
    table = host.create()
    friend.join(table)
    stranger.post(by_code(table, "watch"))
    table = bring_to(status, table, host, friend)
    for method, path, _ in calls_at(table):
        if f"v1/{at(table)}" in path:
            answer = stranger.send(method, path, {})
            assert answer.status_code in ((200, 403, 409) if method == "get" else (400, 403, 409)), path
    assert (host.read(table), Table.objects.count()) == (table, 1)


def test_a_cancelled_rematch_does_not_forget_who_is_shut_out(host, friend):
    table = stopped(two_players(host, friend), host, friend)
    first = host.rematch(table)
    first = host.delete(at(first, "seats", 1))
    host.delete(at(first))
    friend.rematch(table, expect="removed")
    second = host.rematch(table, expect=201)
    assert [seat["name"] for seat in second["seats"]] == ["Host"]
    friend.post(by_code(first, "join"), expect="removed")
    assert Caller.guest().join(first)["id"] == host.rematch(first, expect=200)["id"] == second["id"]


def test_turning_private_replaces_a_code_that_a_passer_by_has_seen(host, friend, stranger):
    table = host.create(visibility="public")
    friend.join(table)
    stranger.delete(at(stranger.post(at(table, "seats")), "seats", 2))
    private = host.patch(at(table), {"name": SECRET_NAME, "visibility": "private"})
    answers = walk(stranger, table)
    assert (codes(answers, WAYS_IN), shows_nothing_of(private, answers)) == ({"not_found"}, True)
    assert friend.get(by_code(table))["name"] == SECRET_NAME


def test_a_cancelled_public_rematch_is_no_way_into_a_private_one(host, friend, stranger):
    table = stopped(two_players(host, friend), host, friend)
    public = stranger.post(
        at(host.patch(at(host.rematch(table)), {"visibility": "public", "rules": {"seats": 3}}), "seats")
    )
    host.delete(at(public))
    assert host.rematch(table)["visibility"] == "private"
    assert codes(walk(stranger, public), set(WAYS_IN) - {"take_seat"}) == {"not_found"}


def test_cancelling_a_rematch_opens_nothing_that_its_host_had_closed(host, friend):
    table = stopped(two_players(host, friend, visibility="public"), host, friend)
    first = host.patch(at(host.rematch(table)), {"visibility": "private"})
    friend.delete(at(first, "seats", 1))
    host.delete(at(first))
    second = host.rematch(table)
    assert (second["visibility"], len(second["seats"])) == ("private", 1)
    friend.rematch(table, expect="not_found")
