import math
import unicodedata

JOINERS = "\u200c\u200d"
"""They change how Devanagari, Persian and other letters join, and cannot be seen by themselves."""
BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
"""Unicode counts these as letters or symbols, but they are drawn as nothing."""


def is_visible(character: str) -> bool:
    """One that this Python's Unicode does not know yet, such as a new emoji, is taken to be."""
    kind = unicodedata.category(character)
    return (kind[0] in "LNPS" or kind == "Cn") and character not in BLANKS


def wait_in_words(seconds: int) -> str:
    """Rounded up, so that it is long enough."""
    number, unit = (seconds, "second") if seconds < 120 else (math.ceil(seconds / 60), "minute")
    return f"{number} {unit}{'' if number == 1 else 's'}"
