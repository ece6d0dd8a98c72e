import json
import sys

import pytest
from django.core.management import CommandError, call_command

from tests.support.contract import check_answer

PROGRAM = """
import json, os
from examples.own_player import decide as sound

def Watch(table):
    print("thinking")
    with open(os.environ["SEEN"], "a") as seen:
        print(json.dumps(table), file=seen)
    return sound(table)

def greedy(table):
    return {"action": "bet", "amount": 10**6} if "bet" in table["legal"] and table.pop("legal") else sound(table)

def misspelt(table):
    return {"action": "deal", "wagr": 1}

def silent(table):
    pass

def broken(table):
    return table["nothing"]

number = 3
"""


@pytest.fixture(autouse=True)
def program(tmp_path, monkeypatch):
    (tmp_path / "MyBot.py").write_text(PROGRAM)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SEEN", str(tmp_path / "seen"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path / "seen"
    sys.modules.pop("MyBot", None)


def simulate(*arguments):
    call_command("simulate", "--matches", "4", "--workers", "1", "--rule", "rounds=3", *arguments)


@pytest.mark.parametrize("preset", ["dashain", "acey_deucey", "red_dog"])
def test_a_function_sees_the_table_as_the_api_shows_it(program, capfd, host, preset):
    simulate("--json", "--hints", "--preset", preset, "--players", "MyBot:Watch", "Hard")
    assert [each["strategy"] for each in json.loads(capfd.readouterr().out)["players"]] == ["MyBot:Watch", "hard"]
    tables, real = list(map(json.loads, program.read_text().splitlines())), host.create(preset=preset, start=True)
    assert (len({table["id"] for table in tables}), any(table["turn"]["odds"] for table in tables)) == (4, True)
    for table in tables:
        with_an_address = table | {"stream_url": real["stream_url"]}
        check_answer("get", f"/api/v1/tables/{table['id']}/", 200, "application/json", with_an_address)
        assert (list(table), table["my_seats"], table["fairness"]["secret"]) == (
            list(real),
            [table["turn"]["seat"]],
            None,
        )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("MyBot:greedy", r"MyBot:greedy, at turn \d+, returned .*1000000.* must be from 1 to"),
        ("MyBot:misspelt", "at turn 1, .* Did you mean wager"),
        ("MyBot:silent", "at turn 1, returned None. Return a dict"),
        ("MyBot:broken", "(?s)at turn 1, failed.*KeyError: 'nothing'"),
        ("MyBot:number", "not a function"),
        ("MyBot:missing", "cannot be loaded.*missing"),
        ("no_such_module:decide", "cannot be loaded.*no_such_module"),
    ],
)
def test_a_fault_names_the_turn_and_the_cause(name, words):
    with pytest.raises(CommandError, match=words):
        simulate("--players", name, "hard")
