"""Chooses a response's language, and translates its sentences with Django's catalogues."""

import re
from functools import lru_cache
from typing import Any, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext, trans_real

from inbetween_api.sentences import Sentence, say

Document = TypeVar("Document")

ENGLISH = "en"
_MOST_HEADER_LENGTH = 500
_RANGE = re.compile(r"\s*([a-z0-9-]+|\*)\s*(?:;\s*q\s*=\s*(0(?:\.[0-9]*)?|1(?:\.0*)?)\s*)?")
# Translators: write this number in your digits and grouping. Every number in a sentence follows it.
_SAMPLE_NUMBER = say("1,234,567,890")


def language_of(request: HttpRequest) -> str:
    header = request.META.get("HTTP_ACCEPT_LANGUAGE")
    default = settings.DEFAULT_LANGUAGE
    return _negotiate(header[:_MOST_HEADER_LENGTH], default, settings.API_LANGUAGES) if header else default


def language_headers(language: str) -> dict[str, str]:
    return {"Content-Language": language, "Vary": "Accept-Language"}


@lru_cache(maxsize=512)
def _negotiate(header: str, default: str, offered: tuple[str, ...]) -> str:
    """Django's own negotiation reads cookies, accepts `q=0`, and needs a catalogue of Django's for each language."""
    ranges = filter(None, map(_RANGE.fullmatch, header.lower().replace("_", "-").split(",")))
    weights = {found[1]: float(found[2] or 1) for found in ranges}
    allowed = [language for language in (default, *offered) if weights.get(language) != 0]
    for tag in sorted(filter(weights.__getitem__, weights), key=weights.__getitem__, reverse=True):
        if tag == "*":
            matches = [language for language in allowed if language not in weights]
        else:
            same_language = [language for language in allowed if language.split("-")[0] == tag.split("-")[0]]
            matches = [tag] if tag in allowed else same_language
        if matches:
            return matches[0]
    return allowed[0] if allowed else default


def translated(document: Document, language: str) -> Document:
    """The document with each `Sentence` in it translated."""
    if language == ENGLISH:
        return document
    return cast(Document, _translate(document, trans_real.translation(language)))


def _translate(value: Any, catalogue: trans_real.DjangoTranslation) -> Any:
    if isinstance(value, dict):
        return {name: _translate(inner, catalogue) for name, inner in value.items()}
    if isinstance(value, list):
        return [_translate(inner, catalogue) for inner in value]
    if not (isinstance(value, Sentence) and value):
        return value
    if "count" in value.data:
        text = catalogue.ngettext(value.template, value.plural or value.template, value.data["count"])
    else:
        text = catalogue.gettext(value.template)
    data = {
        name: _Number(each, catalogue.gettext(_SAMPLE_NUMBER)) if type(each) is int else _translate(each, catalogue)
        for name, each in value.data.items()
    }
    return text.format(**data) if data else text


def with_own_digits(text: str) -> str:
    """Write a library's message with the digits of the active language."""
    return re.sub("[0-9]+", lambda number: format(_Number(int(number[0]), gettext(_SAMPLE_NUMBER))), text)


class _Number:
    """Formats a number with the digits of a translated sample, and with its grouping if the placeholder has `:,`."""

    def __init__(self, number: int, sample: str) -> None:
        self._number, self._sample = number, sample

    def __format__(self, spec: str) -> str:
        digits = "".join(filter(str.isdecimal, self._sample))
        rest, written = str(abs(self._number)).translate(str.maketrans("1234567890", digits)), ""
        for mark in reversed(self._sample if spec == "," else ""):
            if mark.isdecimal():
                rest, written = rest[:-1], rest[-1:] + written
            elif rest:
                written = mark + written
        return "-" * (self._number < 0) + rest + written
