"""An evening that passes through every state of a table, with every kind of viewer."""

from tests.support.client import at, by_code, stopped


def evening(guest, visibility):
    """Yields the name of each stage, the table to look at, and the people. `guest(name)` makes one of them."""
    names = ("host", "friend", "slow friend", "leaver", "removed", "watcher", "stranger")
    people = {name: guest(name) for name in names}
    host, friend, slow, leaver, removed, watcher, _ = people.values()
    table = host.create(rules={"seats": 4}, visibility=visibility, turn_seconds=None, sit=False)
    watcher.post(by_code(table, "watch"))
    yield "empty", table, people
    for person in (host, friend, slow, removed):
        person.join(table)
    yield "full", table, people
    table = host.delete(at(table, "seats", 3))
    leaver.delete(at(leaver.join(table), "seats", 3))
    yield "waiting", table, people
    host.move(table, "start")
    yield "playing", table, people
    stopped(table, host, friend, slow)
    yield "finished", table, people
    cancelled = host.rematch(table)
    yield "rematch offered", table, people
    yield "rematch with only its host", cancelled, people
    host.delete(at(cancelled))
    yield "rematch cancelled", table, people
    yield "cancelled", cancelled, people
    rematch = friend.rematch(table)
    yield "rematch without its host", rematch, people
    host.rematch(table)
    host.move(rematch, "start", drop_unconfirmed=True, fill_with_bots=False)
    yield "rematch started", table, people
    yield "playing without the slow friend", rematch, people
    host.delete(at(rematch, "removed", removed.user["id"]))
    yield "let back", table, people
    host.post(at(rematch, "invite-code"))
    yield "code replaced", table, people
