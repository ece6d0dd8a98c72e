"""`verify` gets no database here: using one would fail the test."""

import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

EXPORTS = Path(__file__).parent.parent / "fixtures/exports"
DASHAIN = EXPORTS / "dashain-v1.json"


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content, *arguments):
        (tmp_path / "match.json").write_bytes(content)
        call_command("verify", tmp_path / "match.json", *arguments)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("preset", ["dashain", "acey_deucey", "red_dog"])
def test_a_released_export_still_verifies(verify, preset):
    content = (EXPORTS / f"{preset}-v1.json").read_bytes()
    commitment = json.loads(content)["fairness"]["commitment"]
    assert "the one you kept" in verify(content, "--commitment", f" {commitment.upper()} ")
    with pytest.raises(CommandError, match="not the one you kept"):
        verify(content, "--commitment", "0" * 64)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    ],
)
def test_a_file_saved_again_by_an_editor_verifies_the_same(verify, save):
    assert verify(save(DASHAIN.read_text("utf-8"))) == verify(DASHAIN.read_bytes())


def first_bet(match):
    return next(move for move in match["moves"] if move["action"] == "bet")


@pytest.mark.parametrize(
    ("tamper", "words"),
    [
        (lambda match: match["fairness"].update(secret="0" * 64), "does not give the commitment"),
        (lambda match: match["fairness"]["client_seeds"].append("x"), "Turn 1: the file has posts"),
        (lambda match: match["turns"][2]["posts"].reverse(), "Turn 3: the file has posts"),
        (lambda match: match["turns"].pop(), "is missing from the file"),
        (lambda match: match["turns"].append({}), "The match: the file has turns"),
        (
            lambda match: match["ledger"][5].update(amount=6),
            "Transfer 6: the file has amount 6, but the replay gives 5",
        ),
        (lambda match: first_bet(match).update(amount=9999), "against the rules: The amount must be"),
        (lambda match: match["moves"].pop(), "stop before the match is over"),
        (lambda match: match["seats"][1].update(chips=9999), "Seat 1: the file has chips"),
        (lambda match: match["result"].update(winners=[]), "The result: the file has winners"),
        (lambda match: first_bet(match).update(amount="5"), "damaged: move"),
        (lambda match: match["moves"].insert(0, {"action": "leave", "seats": [9]}), "damaged: seats"),
        (lambda match: match["rules"].update(decks=10**9), "damaged: decks"),
        (lambda match: match.pop("fairness"), "damaged: fairness"),
        (lambda match: match.update(format_version=2), "this release reads up to 1"),
    ],
)
def test_the_first_difference_is_named(verify, tamper, words):
    match = json.loads(DASHAIN.read_bytes())
    tamper(match)
    with pytest.raises(CommandError, match=words):
        verify(json.dumps(match).encode())


@pytest.mark.parametrize(
    "content", [DASHAIN.read_bytes()[:3000], b"", b"[]", b'{"a": 1}', b"\x89PNG\xff", b"[" * 99_999], ids=range(6)
)
def test_a_truncated_or_foreign_file_gets_a_plain_message(verify, content):
    with pytest.raises(CommandError, match=r"^The file is not") as refusal:
        verify(content)
    assert refusal.value.returncode == 2
