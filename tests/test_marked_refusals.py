"""Reads the source for refusals that would reach a player untranslated, even on paths that no test takes."""

import ast
import re

import pytest

from scripts.catalogues import ROOT

REFUSALS = re.compile(
    r"Problem|invalid|say|joined|phrase|\w+Limit|(Validation|Refused|IllegalAction|BadArgument|InvalidRules|Parse)Error"
    r"|AuthenticationFailed|NotAuthenticated|PermissionDenied|NotFound"
)
FOR_STAFF = {"admin", "admin_site.py", "management", "migrations"}
WORDS = re.compile(r"[A-Za-z] | [A-Za-z]")


def name_called(node):
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def unmarked_in(source):
    tree, assigned = ast.parse(source), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            target = node.targets[0].value if isinstance(node.targets[0], ast.Subscript) else node.targets[0]
            assigned.setdefault(ast.unparse(target), []).append(node.value)

    def texts(node):
        inner = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and WORDS.search(node.value):
            yield node.value
        elif isinstance(node, ast.Name):
            inner = assigned.pop(node.id, [])
        elif name_called(node) == "say":
            inner = [each for each in inner if not isinstance(each, ast.Constant)]
        elif isinstance(node, ast.Call) and not REFUSALS.fullmatch(name_called(node)):
            inner = [node.func] if name_called(node) == "format" else []
        for each in inner:
            yield from texts(each)

    return {text for node in ast.walk(tree) if REFUSALS.fullmatch(name_called(node)) for text in texts(node)}


def test_every_refusal_outside_the_admin_and_the_commands_is_marked():
    packages = ("accounts", "clubs", "games", "inbetween_api", "tournaments")
    paths = [path for package in packages for path in (ROOT / package).rglob("*.py")]
    found = {
        str(path.relative_to(ROOT)): unmarked_in(path.read_text())
        for path in paths
        if not FOR_STAFF.intersection(path.relative_to(ROOT).parts)
    }
    assert {path: texts for path, texts in found.items() if texts} == {}, "Mark each with say()."


@pytest.mark.parametrize(
    "source",
    [
        'Problem("removed", "Go away.")',
        'detail = f"Seat {number} is taken."\nProblem("table_full", detail)',
        'invalid({"seat": say("No.") if seat else "Give a seat."})',
        'serializers.ValidationError({"name": ["Too {}.".format(how)]})',
        'faults[name] = "Too many."\nInvalidRulesError(faults)',
        'say(f"Seat {number} is taken.")',
        'say("Too many {what}.", what="new tables")',
    ],
)
def test_the_check_finds_a_planted_refusal(source):
    assert unmarked_in(source)
