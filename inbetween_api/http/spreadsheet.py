"""CSV that a spreadsheet or a data frame reads as it was meant."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def heading(columns: Sequence[str]) -> bytes:
    """With a byte-order mark, without which Excel reads UTF-8 as the local code page."""
    return codecs.BOM_UTF8 + lines(columns, [dict(zip(columns, columns, strict=True))])


def lines(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_cell(row.get(name)) for name in columns] for row in rows)
    return text.getvalue().encode()


def _cell(value: Any) -> Any:
    if isinstance(value, list):
        # Itself a row of CSV. Without the quotes, a spreadsheet would read 100,200 as one number.
        text = io.StringIO()
        quoting: Any = csv.QUOTE_ALL if len(value) > 1 else csv.QUOTE_MINIMAL
        csv.writer(text, quoting=quoting, lineterminator="").writerow(map(_cell, value))
        return text.getvalue()
    if isinstance(value, datetime):
        # Always with its fraction, since readers take a column's format from its first row.
        return f"{value:%Y-%m-%dT%H:%M:%S.%fZ}"
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
