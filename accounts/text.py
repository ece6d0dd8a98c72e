import math
import re
import unicodedata
from functools import cache

from inbetween_api.sentences import say

JOINERS = "\u200c\u200d"
"""They change how Devanagari, Persian and other letters join, and cannot be seen by themselves."""
BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
"""Unicode counts these as letters or symbols, but they are drawn as nothing."""
_SHARP_S = "(?:[sS][sS]|[\u00df\u1e9e])"
_SAME_LETTERS = ("iI\u0130\u0131", "\u03a3\u03c3\u03c2")
"""Turkish has two more kinds of i, and Greek a final sigma."""


def is_visible(character: str) -> bool:
    """One that this Python's Unicode does not know yet, such as a new emoji, is taken to be."""
    kind = unicodedata.category(character)
    return (kind[0] in "LNPS" or kind == "Cn") and character not in BLANKS


def in_ascii_digits(text: str) -> str:
    """The text with the decimal digits of every script written as 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


@cache
def _in_every_script(digit: int) -> str:
    return "".join(each for each in re.findall(r"\d", "".join(map(chr, range(0x20000)))) if int(each) == digit)


def in_any_case(text: str) -> str:
    """A pattern for a `regex` lookup. `icontains` folds only ASCII on SQLite, and on PostgreSQL in the C locale.

    A digit matches the same digit in any script.
    """
    typed = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(map(_any_case_of, re.findall(f"{_SHARP_S}|.", typed)))


def _any_case_of(letter: str) -> str:
    if re.fullmatch(_SHARP_S, letter):
        return _SHARP_S
    if letter.isdecimal():
        return f"[{_in_every_script(int(letter))}]"
    forms = {letter, *(next((group for group in _SAME_LETTERS if letter in group), ""))}
    forms |= {form for form in (letter.lower(), letter.upper(), letter.title()) if len(form) == 1}
    return f"[{''.join(sorted(forms))}]" if len(forms) > 1 else re.escape(letter)


def wait_in_words(seconds: int) -> str:
    """Rounded up, so that it is long enough."""
    if seconds < 120:
        return say("{count} second", "{count} seconds", count=seconds)
    return say("{count} minute", "{count} minutes", count=math.ceil(seconds / 60))
