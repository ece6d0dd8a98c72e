"""Computes standings from the results stored on seats, and compares them with the stored standings."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from games.models import Seat, Standing
from games.models.ranking import ALL
from games.models.storage import TOTALS, Row

IS_LISTED = Exists(User.objects.filter(id=OuterRef("user"), is_active=True, on_leaderboard=True))
"""What a standing's `listed` should be."""
_ROUNDING_ERROR = 1e-6


class CountedSeat(NamedTuple):
    user_id: UUID
    preset: str
    outcome: str | None
    net_chips: int
    points: float | None
    periods: list[str]

    def rows(self) -> list[Row]:
        """The rows that this seat adds to its account's standings."""
        totals = {
            "wins": int(self.outcome == "win"),
            "draws": int(self.outcome == "draw"),
            "losses": int(self.outcome in ("loss", "abandoned")),
            "net_chips": self.net_chips,
            "rated_matches": int(self.points is not None),
            "points": self.points or 0.0,
        }
        return [
            {"user_id": self.user_id.hex, "period": period, "preset": preset, **totals}
            for period in self.periods
            for preset in (ALL, self.preset)
        ]


def rows_of(seats: QuerySet[Seat]) -> list[Row]:
    counted = seats.filter(periods__isnull=False, user__isnull=False)
    stored = counted.values_list("user_id", "table__preset", "outcome", "net_chips", "points", "periods")
    return summed(row for values in stored.iterator() for row in CountedSeat._make(values).rows())


def negated(rows: Iterable[Row]) -> list[Row]:
    return [row | {total: -row[total] for total in TOTALS} for row in rows]


def summed(rows: Iterable[Row]) -> list[Row]:
    """One row for each standing, leaving out those that add up to nothing."""
    sums: dict[tuple[str, str, str], Row] = {}
    for row in rows:
        key = row["user_id"], row["period"], row["preset"]
        sums[key] = row | {total: row[total] + sums[key][total] for total in TOTALS} if key in sums else row
    return [row for row in sums.values() if any(abs(row[total]) > _ROUNDING_ERROR for total in TOTALS)]


def corrections(account_ids: Collection[UUID]) -> list[Row]:
    """What must be added to these accounts' standings to make them agree with their seats."""
    standings = Standing.objects.filter(user__in=account_ids).values("user_id", "period", "preset", *TOTALS)
    stored = negated({**row, "user_id": row["user_id"].hex} for row in standings)
    return summed([*rows_of(Seat.objects.filter(user__in=account_ids)), *stored])


def faults(account_ids: Collection[UUID]) -> Iterator[tuple[UUID, str]]:
    for row in corrections(account_ids):
        wrong = ", ".join(f"{total} by {-row[total]:+g}" for total in TOTALS if abs(row[total]) > _ROUNDING_ERROR)
        yield UUID(row["user_id"]), f"the standing for period {row['period']}, preset {row['preset']} is off: {wrong}"
    mislisted = Standing.objects.filter(user__in=account_ids).exclude(listed=IS_LISTED)
    for user_id in mislisted.values_list("user_id", flat=True).distinct():
        yield user_id, "it is wrongly on or off the leaderboard"
