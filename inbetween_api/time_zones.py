"""IANA time zones, by their names as people type them."""

import re
from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def zone_named(typed: str) -> ZoneInfo | None:
    name = _names().get(_plain(typed))
    return ZoneInfo(name) if name else None


@cache
def _names() -> dict[str, str]:
    return {_plain(name): name for name in available_timezones() - {"localtime"}}


def _plain(name: str) -> str:
    # People type a space for an underscore, and an unescaped plus in a query arrives as one.
    return re.sub(r"[\s_+]", "", name).lower()
