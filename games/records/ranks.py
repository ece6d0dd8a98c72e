"""Places on the leaderboard."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import Q, QuerySet
from typing_extensions import Doc

from accounts.models import User
from games.models import Standing
from games.models.ranking import ALL, period_key
from games.models.score_counts import ranks_of
from games.records.records import RankingDocument, Record, leaderboard, ranking_document, record_of

NEIGHBOURS = 5


def ranking_documents(standings: Sequence[Standing]) -> list[RankingDocument]:
    """They must all be of one period and preset."""
    if not standings:
        return []
    ranks = ranks_of({each.score for each in standings}, period=standings[0].period, preset=standings[0].preset)
    return [ranking_document(ranks[each.score], each) for each in standings]


def rank_of(user: User) -> int | None:
    """Over all time and every game."""
    own = Standing.objects.filter(user=user, period=ALL, preset=ALL, listed=True).first()
    return ranks_of({own.score}, period=ALL, preset=ALL)[own.score] if own else None


class OwnRanking(Record):
    rank: Annotated[int | None, Doc("Null with no match that counts. Off the list, where the caller would stand.")]
    user_id: UUID
    name: str
    on_leaderboard: bool
    above: Annotated[list[RankingDocument], Doc("The rows just before the caller's, in the list's order.")]
    below: Annotated[list[RankingDocument], Doc("The rows just after it.")]


def own_ranking(user: User, *, preset: str | None, period: str, now: datetime) -> OwnRanking:
    own = Standing.objects.filter(user=user, period=period_key(period, now), preset=preset or ALL).first()
    ranking: OwnRanking = {
        "rank": None,
        "user_id": user.id,
        "name": user.name,
        "on_leaderboard": user.on_leaderboard,
        **record_of(own),
        "above": [],
        "below": [],
    }
    if own:
        own.user, board = user, leaderboard(preset=preset, period=period, now=now)
        above = _nearest(board.reverse(), Q(score=own.score, user__lt=user.id), Q(score__gt=own.score))
        below = _nearest(board, Q(score=own.score, user__gt=user.id), Q(score__lt=own.score))
        rows, place = ranking_documents([*reversed(above), own, *below]), len(above)
        ranking["above"], ranking["rank"], ranking["below"] = rows[:place], rows[place]["rank"], rows[place + 1 :]
    return ranking


def _nearest(board: QuerySet[Standing], tied: Q, beyond: Q) -> list[Standing]:
    """Joined by OR, the two could not start from their place in the index."""
    rows = list(board.filter(tied)[:NEIGHBOURS])
    return rows + list(board.filter(beyond)[: NEIGHBOURS - len(rows)])
