"""Computes standings from the results stored on seats, and compares them with the stored standings."""

from collections.abc import Collection, Iterable, Iterator
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Sum

from accounts.models import User
from games.models import Seat, Standing
from games.models.ranking import ALL, SCORE
from games.models.storage import TOTALS, Row

IS_LISTED = Exists(User.objects.filter(id=OuterRef("user"), is_active=True, on_leaderboard=True))
"""What a standing's `listed` should be."""
_ROUNDING_ERROR = 1e-6
_LOST = ("loss", "abandoned")


def rows_for(seat: Seat, preset: str) -> list[Row]:
    """The rows that a counted seat adds to its account's standings."""
    assert seat.user_id
    totals = totals_of(seat)
    return [
        {"user_id": seat.user_id.hex, "period": period, "preset": each, **totals}
        for period in seat.periods or ()
        for each in (ALL, preset)
    ]


def totals_of(seat: Seat) -> Row:
    return {
        "wins": int(seat.outcome == "win"),
        "draws": int(seat.outcome == "draw"),
        "losses": int(seat.outcome in _LOST),
        "net_chips": seat.net_chips,
        "rated_matches": int(seat.points is not None),
        "points": seat.points or 0.0,
    }


def counted(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """A seat has no `periods` if its match never counted, or was voided."""
    return seats.filter(periods__isnull=False, user__isnull=False)


def rows_of(seats: QuerySet[Seat]) -> list[Row]:
    stored = (
        counted(seats).only("user", "outcome", "net_chips", "points", "periods").annotate(preset=F("table__preset"))
    )
    return summed(row for seat in stored.iterator() for row in rows_for(seat, seat.preset))


def ranked(seats: QuerySet[Seat]) -> QuerySet[Seat, Row]:
    """`totals_of`, summed for each account by the database, best score first."""
    totals = (
        counted(seats)
        .values("user_id")
        .annotate(
            wins=Count("id", filter=Q(outcome="win")),
            draws=Count("id", filter=Q(outcome="draw")),
            losses=Count("id", filter=Q(outcome__in=_LOST)),
            net_chips=Sum("net_chips"),
            rated_matches=Count("points"),
            points=Sum("points"),
        )
    )
    return totals.annotate(score=SCORE).order_by("-score", "user_id")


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
