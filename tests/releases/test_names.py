"""A program that imports a release's public names, and calls them as it did, keeps working."""

import json

from tests.releases.names import parameters_of

BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def breaks_callers(then, now):
    positions_then, positions_now = ([name for name, kind, _ in each if kind in BY_POSITION] for each in (then, now))
    optional_then, optional_now = ({name for name, _, is_optional in each if is_optional} for each in (then, now))
    names_then, names_now = ({name for name, _, _ in each} for each in (then, now))
    return (
        positions_now[: len(positions_then)] != positions_then
        or not names_then <= names_now
        or not optional_then | (names_now - names_then) <= optional_now
    )


def test_every_public_name_still_imports_and_takes_the_same_arguments(recorded):
    released = json.loads(recorded("names.json"))
    today = {name: parameters_of(name) for name in released}
    assert [name for name, then in released.items() if then and breaks_callers(then, today[name] or [])] == []


def test_a_changed_signature_is_noticed():
    first, second = ["a", "POSITIONAL_OR_KEYWORD", False], ["b", "POSITIONAL_OR_KEYWORD", True]
    assert not breaks_callers([first], [first, second])
    assert breaks_callers([first, second], [second, first])
    assert breaks_callers([first, second], [first])
    assert breaks_callers([first], [first, ["b", "KEYWORD_ONLY", False]])
