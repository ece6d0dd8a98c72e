import math
import re
import unicodedata
from functools import lru_cache

from inbetween_api.sentences import say

JOINERS = "\u200c\u200d"
"""They change how Devanagari, Persian and other letters join, and cannot be seen by themselves."""
BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
"""Unicode counts these as letters or symbols, but they are drawn as nothing."""
_WITHOUT_JOINERS = str.maketrans("", "", JOINERS)


def is_visible(character: str) -> bool:
    """One that this Python's Unicode does not know yet, such as a new emoji, is taken to be."""
    kind = unicodedata.category(character)
    return (kind[0] in "LNPS" or kind == "Cn") and character not in BLANKS


def in_ascii_digits(text: str) -> str:
    """The text with the decimal digits of every script written as 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def without_joiners(text: str) -> str:
    return text.translate(_WITHOUT_JOINERS)


def without_unseen(text: str) -> str:
    """For a number or a date, in which a joiner or a direction mark means nothing."""
    return "".join(each for each in text if unicodedata.category(each) != "Cf" and each not in BLANKS)


def plain_code(typed: str) -> str:
    """Only the letters and digits of a code, in ASCII capitals. Every kind of code is read through this."""
    return in_ascii_digits("".join(filter(str.isalnum, unicodedata.normalize("NFKC", without_unseen(typed))))).upper()


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """The text as a search compares it: whatever its case, width, spacing, joiners and digits' script."""
    plain = unicodedata.normalize("NFKC", without_joiners(text)).casefold()
    # Turkish has two more kinds of i.
    return in_ascii_digits(" ".join(plain.split())).replace("i\u0307", "i").replace("\u0131", "i")


def wait_in_words(seconds: int) -> str:
    """Rounded up, so that it is long enough."""
    if seconds < 120:
        return say("{count} second", "{count} seconds", count=seconds)
    return say("{count} minute", "{count} minutes", count=math.ceil(seconds / 60))
