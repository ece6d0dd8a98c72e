"""A snapshot plus the later events equals a fresh snapshot, whatever happens at the table."""

from random import Random
from uuid import UUID

import pytest

from games.documents.play import move_document
from games.models import storage
from games.records.audit import audit
from games.services import operations
from games.verifier.replay import verify
from inbetween_api.problems import Problem
from tests.support.client import Caller, at
from tests.support.clock import run_out_the_clock
from tests.support.engine import random_decision, random_options
from tests.support.events import apply_events, shared_fields


def something_happens(random, table, people):
    """Refusals are part of the test: they must change nothing."""
    person, seat, table_id = random.choice(people), random.randrange(table["rules"]["seats"]), UUID(table["id"])
    invite_code = storage.load_game(table_id).table.invite_code
    if table["status"] == "waiting":
        host = next((caller for caller in people if caller.user["id"] == table["host"]), person)
        choices = [
            (6, lambda: person.send("post", at(table, "seats"), {"client_seed": "seed"})),
            (2, lambda: host.send("post", at(table, "seats"), {"kind": random.choice(["bot", "local"])})),
            (1, lambda: host.send("delete", at(table, "seats", seat))),
            (1, lambda: host.send("patch", at(table), {"rules": {"seats": random.randint(2, 6)}, "hints": True})),
            (1, lambda: person.send("post", at(table, "hurry-host"))),
            (1.5, lambda: host.send("post", at(table, "start"), {"fill_with_bots": random.random() < 0.5})),
        ]
    else:
        choices = [
            (20, lambda: decide(random, table, people)),
            (8, lambda: run_out_the_clock(table)),
            (2, lambda: person.send("post", at(table, "stop"), {"agree": random.random() < 0.8})),
            (2, lambda: person.send("post", at(table, "seats", seat, "return"))),
            (1.5, lambda: person.send("delete", at(table, "seats", seat))),
            (2, lambda: person.send("post", at(table, "hurry"))),
            (2, lambda: person.send("post", f"invites/{invite_code}/join/", {"seat": seat})),
            (1, lambda: operations.pause(table_id=table_id)),
            (20 if table["status"] == "paused" else 0, lambda: operations.resume(table_id=table_id)),
        ]
    choices.append((1, lambda: person.patch("me/", {"name": f"Name {random.randrange(3)}"})))
    weights, actions = zip(*choices, strict=True)
    try:
        response = random.choices(actions, weights)[0]()
    except Problem:
        return
    assert getattr(response, "status_code", 200) < 500


def decide(random, table, people):
    if table["legal"]:
        body = move_document(random_decision(random, table["legal"]))
        action = body.pop("action")
        if action == "deal" and body:
            body = {"wager": body["amount"]}
        holder = next(caller for caller in people if table["turn"]["seat"] in caller.read(table)["my_seats"])
        holder.move(table, action, **body)


@pytest.mark.parametrize("seed", range(25))
def test_events_rebuild_the_table_and_the_export_verifies(db, settings, seed):
    settings.RATE_LIMITS = False
    random = Random(seed)
    people, watcher = [Caller.guest() for _ in range(3)], Caller()
    preset, rules = random_options(random)
    rules |= {"starting_chips": max(rules["starting_chips"], 60)}
    chosen = {"visibility": "public", "auto_deal": random.random() < 0.3, "turn_seconds": random.choice([60, None])}
    table = people[0].create(preset=preset, rules=rules, **chosen)
    for _ in range(70):
        something_happens(random, table, people)
        events = watcher.everything(at(table, "events") + f"?after={table['version']}&page_size=500")
        rebuilt, table = apply_events(table, events), watcher.read(table)
        assert rebuilt == shared_fields(table)
        if table["result"]:
            break
    else:
        operations.abandon(table_id=UUID(table["id"]))

    table = watcher.read(table)
    assert apply_events({}, Caller().everything(at(table, "events"))) == shared_fields(table)
    assert audit([storage.load_game(UUID(table["id"]))]) == [[]]
    if table["round"]:
        verified = verify(watcher.send("get", at(table, "export")).content, commitment=table["fairness"]["commitment"])
        assert list(verified.winners) == table["result"]["winners"]
        for seat in watcher.get(at(table, "review"))["seats"]:
            parts = (seat[part] for part in ("antes_and_fees", "skill", "luck", "pot_share"))
            assert sum(round(part * 100) for part in parts) == seat["net"] * 100


def test_an_event_that_the_table_never_had_is_refused(host):
    table = host.create(start=True)
    now, early = f"{table['version']}@{table['updated_at']}", "1@{at}".format(**host.everything(at(table, "events"))[0])
    for route in ("events", "stream"):
        assert host.send("get", f"{at(table, route)}?seen={now}&seen={early}").status_code == 200
        for seen in ("1@2026-01-01T00:00:00Z", f"9999999999@{table['updated_at']}", "1", "1@2026-01-01", "x@y"):
            host.get(f"{at(table, route)}?seen={seen}", expect="invalid")
