"""The schema, tried by tools that know nothing else about the product."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rig.server import ROOT
from tests.support.remote import Remote

pytestmark = pytest.mark.outside
TOOLS = Path(sys.executable).parent
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"

CONFIG = """
[dictionaries.tables]
values = {tables}
[dictionaries.invites]
values = {invites}
[dictionaries.seats]
values = [0, 1, 2]
[dictionaries.keys]
values = {keys}
[parameters]
"header.Idempotency-Key" = {{ dictionary = "keys", probability = 0.9 }}
"path.id" = {{ dictionary = "tables", probability = 0.9 }}
"path.code" = {{ dictionary = "invites", probability = 0.7 }}
"path.number" = {{ dictionary = "seats", probability = 0.8 }}
[[operations]]
include-path-regex = "/clubs/"
parameters = {{ "path.id" = "{club}" }}
[[operations]]
include-path-regex = "/tournaments/"
parameters = {{ "path.id" = "{tournament}" }}
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, timeout=1500)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]
    return done.stdout


def test_schemathesis_finds_no_failure_and_no_answer_outside_the_schema(server, tmp_path):
    player, other = Remote.guest(server), Remote.guest(server)
    house = {"auto_deal": True, "hints": True, "start": True}
    tables = [
        player.create(),
        other.create(visibility="public", turn_seconds=None),
        player.play_out(player.create(start=True)),
        player.create(start=True, rules={"rounds": 100}),
        player.create(preset="acey_deucey", rules={"post_bet": True}, stacked_cards="3H QS", **house),
        player.create(preset="acey_deucey", stacked_cards="AH 9S", **house),
        player.move(player.create(preset="red_dog", stacked_cards="3H QS", **house), "deal", wager=50),
    ]
    ids = {kind: player.post(f"{kind}s/", {"name": "Family"})["id"] for kind in ("club", "tournament")}
    set_up = len(server.log.read_text())
    # Left to itself it sends a handful of keys over and over, and gets no further than idempotency_key_reused.
    keys = [f"key-{number}" for number in range(5000)]
    codes = [table["invite_code"] for table in tables]
    config = CONFIG.format(tables=[table["id"] for table in tables], invites=codes, keys=keys, **ids)
    (tmp_path / "schemathesis.toml").write_text(config)
    command = [TOOLS / "schemathesis", "run", f"{server.url}/api/schema/", "--checks", CHECKS, "--seed", "1"]
    command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "30", "--suppress-health-check", "all"]
    # These end the token or the tables that the rest need, so they go last. A live stream never ends at all.
    last = "^(logout|end_my_token|delete_me|cancel_table|cancel_tournament|leave_seat|vote_to_stop)$"
    signed_in = ["--header", f"Authorization: Bearer {player.token}"]
    run(*command, *signed_in, "--exclude-operation-id-regex", f"{last}|^stream_", cwd=tmp_path)
    assert re.search(r"/(deal|bet|pass|stand)/ 200", server.log.read_text()[set_up:]), "It made no real move."
    for kind, its_id in ids.items():
        assert f"PATCH /api/v1/{kind}s/{its_id}/ 200" in server.log.read_text()
    run(*command, *signed_in, "--include-operation-id-regex", last, cwd=tmp_path)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("preset", ["dashain", "acey_deucey", "red_dog"])
def test_a_generated_client_plays_a_whole_match(server, generated, preset):
    models = generated("models")
    anonymous = generated("client").Client(server.url, raise_on_unexpected_status=True)
    token = generated("api.accounts.create_guest").sync(client=anonymous, body=models.GuestRequest()).token
    client = generated("client").AuthenticatedClient(server.url, token, raise_on_unexpected_status=True)
    settings = models.TableRequest.from_dict({"preset": preset, "rules": {"rounds": 8}, "hints": True, "start": True})
    table = generated("api.tables.create_table").sync(client=client, body=settings)

    while table.status == "playing":
        legal = table.legal
        if legal.deal:
            name, body = "deal", models.DealRequest(wager=legal.deal.min_)
        elif legal.call_ace:
            name, body = "call_ace", models.CallAceRequest(ace=models.CallAceRequestAce.HIGH)
        elif legal.bet:
            direction = models.BetRequestDirectionType1.LOWER if legal.bet.needs_direction else None
            name, body = "bet", models.BetRequest(amount=legal.bet.min_, direction=direction)
        else:
            name, body = "stand", models.MoveRequest()
        answer = generated(f"api.moves.play_{name}").sync(table.id, client=client, body=body)
        table = answer.table

    assert isinstance(answer.events[-1], models.MatchEnded)
    assert answer.events[-1].data.result.winners == table.result.winners
    assert generated("api.history.get_review").sync(table.id, client=client).seats[0].chips == table.seats[0].chips
    assert (
        generated("api.moves.play_pass").sync(table.id, client=client, body=models.MoveRequest()).code == "not_playing"
    )


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """Imports a module of the client that openapi-python-client makes from the committed schema."""
    folder = tmp_path_factory.mktemp("generated")
    (folder / "config.yaml").write_text("post_hooks: []")
    options = ["--path", ROOT / "docs/openapi.yaml", "--config", "config.yaml", "--output-path", "generated_client"]
    run(TOOLS / "openapi-python-client", "generate", *options, "--meta", "none", "--fail-on-warning", cwd=folder)
    sys.path.append(str(folder))
    yield lambda name: importlib.import_module(f"generated_client.{name}")
    sys.path.remove(str(folder))
