"""A club's leaderboard, summed from the results that `games` stores on each seat when a match ends."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from accounts.models import User
from clubs.models import Club
from clubs.selectors.members import members_of
from clubs.selectors.names import names_in
from clubs.selectors.tables import counted_seats, matches
from games.models import Standing
from games.models.ranking import ALL
from games.records.records import RankingDocument, ranking_document
from games.records.standings import ranked
from games.selectors.filters import any_of


def leaderboard(
    club: Club, *, period: str, now: datetime, preset: str | None = None, **dates: datetime
) -> list[RankingDocument]:
    tables = matches(club, **dates).filter(any_of("preset", preset))
    if period != ALL:
        tables = tables.filter(finished_at__gte=_start_of(period, now.astimezone(ZoneInfo(club.time_zone))))
    totals = ranked(counted_seats(tables))
    names = names_in(club.keeper, members_of(club.id).values_list("user", flat=True))
    members = {user_id: User(id=user_id, name=name) for user_id, name in names.items()}
    standings = [Standing(user=members[row["user_id"]], **row) for row in totals if row["user_id"] in members]
    ranks: dict[int, int] = {}
    return [ranking_document(ranks.setdefault(each.score, place), each) for place, each in enumerate(standings, 1)]


def _start_of(period: str, now: datetime) -> datetime:
    days_ago = {"day": 0, "week": now.weekday(), "month": now.day - 1}[period]
    return (now - timedelta(days=days_ago)).replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
