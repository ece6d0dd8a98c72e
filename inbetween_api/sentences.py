"""Text for players. It is English wherever it is used, stored or logged, until `http/languages.py` translates it.

This module imports no Django, so the engine may use it.
"""

import re
from collections.abc import Iterable
from functools import reduce
from typing import Any

_PLACEHOLDER = re.compile(r"\\\{(\w+)\\\}")


class Sentence(str):
    """English text that remembers the template and the data that it was made from."""

    template: str
    plural: str | None
    data: dict[str, Any]

    @property
    def code(self) -> "Sentence":
        """DRF copies an error's text into a plain string but keeps its `code`, so the sentence travels as that."""
        return self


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


def recognised(text: str, examples: Iterable[Sentence]) -> str:
    """The text as a `Sentence`, if it differs from an example only in its data. Otherwise the text itself."""
    for example in examples:
        for form in filter(None, (example.template, example.plural)):
            if found := re.fullmatch(_pattern(form, example.data), text):
                data = {name: type(example.data[name])(value) for name, value in found.groupdict().items()}
                return say(example.template, example.plural, **data)
    return text


def _pattern(template: str, data: dict[str, Any]) -> str:
    def group(placeholder: re.Match[str]) -> str:
        value = "0|[1-9][0-9]{0,15}" if isinstance(data[placeholder[1]], int) else r"\S+"
        return f"(?P<{placeholder[1]}>{value})"

    return _PLACEHOLDER.sub(group, re.escape(template))
