"""The schema drops and narrows nothing that a release offered."""

from copy import deepcopy

import pytest
import yaml

from rig.server import ROOT
from tests.releases.schema_changes import losses

BET = "/api/v1/tables/{id}/bet/"


@pytest.fixture(scope="module")
def released(recorded):
    return yaml.safe_load(recorded("openapi.yaml"))


def test_the_schema_offers_all_that_it_did(released):
    assert list(losses(released, yaml.safe_load((ROOT / "docs/openapi.yaml").read_bytes()))) == []


@pytest.mark.parametrize(
    ("change", "loss"),
    [
        (lambda paths, _: paths.pop(BET), f"post {BET} is gone"),
        (lambda paths, _: paths[BET]["post"].update(operationId="bet"), f"post {BET}: operationId changed"),
        (lambda paths, _: paths[BET]["post"]["responses"].pop("409"), f"post {BET} 409 is gone"),
        (lambda paths, _: paths[BET]["post"]["parameters"].pop(0), f"post {BET} Idempotency-Key is gone"),
        (lambda _, types: types.pop("Pile"), "Pile is gone"),
        (lambda _, types: types["Seat"]["properties"].pop("chips"), "Seat.chips is gone"),
        (lambda _, types: types["Seat"]["required"].remove("chips"), "Seat.chips may now be missing"),
        (lambda _, types: types["Seat"]["properties"]["chips"].update(nullable=True), "Seat.chips: nullable changed"),
        (lambda _, types: types["Seat"]["properties"]["chips"].update(type="string"), "Seat.chips: type changed"),
        (lambda _, types: types["Problem"]["properties"]["code"]["enum"].pop(), "Problem.code: values are gone"),
        (lambda _, types: types["Event"]["discriminator"]["mapping"].pop("ace_called"), "Event: ace_called is gone"),
        (
            lambda _, types: types["BetRequest"]["properties"]["turn"].pop("nullable"),
            "BetRequest.turn: nullable changed",
        ),
        (
            lambda _, types: types["StopRequest"]["properties"]["agree"].update(default=False),
            "StopRequest.agree: default changed",
        ),
        (lambda _, types: types["BetRequest"]["required"].append("turn"), "BetRequest.turn is now required"),
        (
            lambda _, types: types["RuleOverrides"]["properties"]["decks"].update(maximum=4),
            "RuleOverrides.decks: maximum fell",
        ),
    ],
)
def test_each_kind_of_loss_is_noticed(released, change, loss):
    changed = deepcopy(released)
    change(changed["paths"], changed["components"]["schemas"])
    assert list(losses(released, changed)) == [loss]
