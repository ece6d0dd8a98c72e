"""How many rated, listed accounts hold each score, so that a rank costs the same however many accounts there are.

Triggers on the standings keep `games_scorecount`. It has no model, since a dump that held it would count twice.
"""

from inbetween_api.db import database

_WHERE = "FROM games_scorecount WHERE period = %s AND preset = %s AND score > %s"
_COUNTS = f"""
    SELECT NULL, coalesce(sum(accounts), 0) {_WHERE}
    UNION ALL SELECT score, sum(accounts) {_WHERE} AND score <= %s GROUP BY score
"""


def ranks_of(scores: set[int], *, period: str, preset: str) -> dict[int, int]:
    """For each score, one more than the listed accounts above it."""
    counts = dict(database.query(_COUNTS, [period, preset, max(scores), period, preset, min(scores), max(scores)]))
    best_rank = 1 + counts.pop(None)
    return {score: best_rank + sum(count for other, count in counts.items() if other > score) for score in scores}
