"""Worked examples of the rules, each played through the HTTP API."""

import json
from pathlib import Path

import pytest

from tests.support.client import at, piles

CASES = json.loads((Path(__file__).parent.parent / "fixtures/rule_cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_example(host, case):
    table = host.create(preset=case["preset"], rules=case["rules"], stacked_cards=case["stacked_cards"])
    for _ in range(table["rules"]["seats"] - 1):
        host.post(at(table, "seats"), {"kind": "local"})
    table = host.move(table, "start")
    for move in case["moves"]:
        table = host.move(table, **move)

    expected, turns = case["expect"], host.everything(at(table, "turns"))
    assert [{"outcome": turn["outcome"], "net": turn["net"]} for turn in turns] == expected["turns"]
    assert (piles(table), table["pot"]) == (expected["chips"], expected["pot"])
    assert (table["result"] or {}).get("winners") == expected.get("winners")
    if "legal" in expected:
        assert table["legal"].keys() == expected["legal"].keys()
        assert expected["legal"]["bet"].items() <= table["legal"]["bet"].items()
