"""Text for players. It is English wherever it is used, stored or logged, until `http/languages.py` translates it.

This module imports no Django, so the engine may use it.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import reduce
from typing import Any


class Sentence(str):
    """English text that remembers the template and the data that it was made from."""

    template: str
    plural: str | None
    data: dict[str, Any]


def say(template: str, plural: str | None = None, /, **data: Any) -> Sentence:
    """Mark a whole sentence for translation, and fill in its placeholders. `count` chooses among plural forms.

    A translation writes each `int` in its own digits, translates each `Sentence`, and leaves other data as it is.
    """
    english = plural if plural and data["count"] != 1 else template
    sentence = Sentence(english.format(**data) if data else english)
    sentence.template, sentence.plural, sentence.data = template, plural, data
    return sentence


def phrase(text: str) -> Sentence:
    """Text that is known only at run time, such as a status. It is translated if `stock_phrases.py` lists it."""
    return text if isinstance(text, Sentence) else say(str(text))


def joined(sentences: Iterable[str]) -> Sentence:
    """Whole sentences, one after another."""
    parts = [phrase(each) for each in sentences] or [phrase("")]
    return reduce(lambda first, second: say("{first} {second}", first=first, second=second), parts)


def either(choices: Iterable[Any]) -> Any:
    return reduce(lambda first, second: say("{first} or {second}", first=first, second=second), choices)


def suggestions(typed: str, known: Iterable[str]) -> list[Sentence]:
    """One that offers the nearest of the known names, or none if no name is close."""
    return [say("Did you mean {nearest}?", nearest=each) for each in get_close_matches(typed, known, n=1, cutoff=0.75)]
