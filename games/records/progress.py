"""How a player is doing over many matches, summed from what is stored for each of their seats."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, tzinfo
from typing import Annotated, Any, get_args
from uuid import UUID

from django.db.models import QuerySet
from typing_extensions import Doc, TypedDict

from games.habits import HabitKind, habits_in
from games.models import Seat, Status
from games.records.judging import Allowance, unjudged
from games.records.own_play import Place, seats_from
from games.review import Verdict
from inbetween_api.http.json_types import with_fields

_MATCHES_AT_ONCE = 2000
_SPREADS = range(13)
_VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

VerdictCounts = Annotated[
    dict[str, int], with_fields("VerdictCounts", "How many turns got each verdict.", dict.fromkeys(_VERDICTS, int))
]


class Figures(TypedDict):
    """`antes_and_fees`, `skill`, `luck` and `pot_share` add up to `net`."""

    matches: int
    wins: int
    draws: int
    losses: int
    net: int
    skill: float
    luck: float
    antes_and_fees: int
    pot_share: int
    verdicts: VerdictCounts
    decisions: Annotated[int, Doc("The caller's own, leaving out the default moves that were played for them.")]
    given_up: Annotated[float, Doc("In those decisions.")]
    given_up_per_decision: float | None


class MonthFigures(Figures):
    month: Annotated[str, Doc("Of the matches' start, such as `2026-10`.")]


class SpreadFigures(TypedDict):
    spread: Annotated[int, Doc("0 is a pair.")]
    decisions: int
    bets: Annotated[int, Doc("In how many the caller bet, or in Red Dog raised.")]
    best_bets: Annotated[int, Doc("In how many that was best.")]
    given_up: float


class Mistake(TypedDict):
    kind: HabitKind
    table: UUID
    turn: int
    given_up: float


class Habit(TypedDict):
    kind: HabitKind
    count: int
    chances: Annotated[int, Doc("How many decisions left room for this mistake.")]
    cost: Annotated[float, Doc("The chips given up in all.")]
    example: Annotated[Mistake, Doc("The costliest.")]


class ProgressDocument(Figures):
    by_month: Annotated[list[MonthFigures], Doc("The earliest first. A month with no match is left out.")]
    by_spread: list[SpreadFigures]
    habits: Annotated[list[Habit], Doc("Up to three, the costliest first.")]
    costliest: Annotated[Mistake | None, Doc("The worst single mistake, whether or not it is a habit.")]


def progress_document(seats: QuerySet[Seat], zone: tzinfo) -> ProgressDocument:
    seats = seats.filter(table__status=Status.FINISHED, table__voided_at=None, table__stacked_cards=[])
    months: dict[str, Counter[str]] = defaultdict(Counter)
    worst: dict[HabitKind, Mistake] = {}
    for started_at, table_id, outcome, summary in _summaries(seats):
        counts = months[f"{started_at.astimezone(zone):%Y-%m}"]
        counts.update(summary["counts"])
        counts[outcome] += 1
        for kind, (cost, turn) in summary["costliest"].items():
            if kind not in worst or cost / 100 > worst[kind]["given_up"]:
                worst[kind] = {"kind": kind, "table": table_id, "turn": turn, "given_up": cost / 100}
    total: Counter[str] = Counter()
    for counts in months.values():
        total.update(counts)
    return {
        **_figures(total),
        "by_month": [{"month": month, **_figures(months[month])} for month in sorted(months)],
        "by_spread": [_spread_figures(total, spread) for spread in _SPREADS if total[f"{spread} decisions"]],
        "habits": [_habit(total, worst[kind]) for kind in habits_in(total)],
        "costliest": max(worst.values(), key=lambda mistake: mistake["given_up"], default=None),
    }


def _summaries(seats: QuerySet[Seat]) -> Iterator[tuple[datetime, UUID, str, Any]]:
    """A batch at a time, so that memory stays flat."""
    allowance, place, columns = Allowance(), None, ("id", "started_at", "table", "outcome", "review__summary")
    while rows := list(seats_from(seats, place).values_list(*columns)[:_MATCHES_AT_ONCE]):
        if any(summary is None for *_, summary in rows):
            allowance.judge(unjudged(seats))
            continue
        yield from (row[1:] for row in rows)
        if len(rows) < _MATCHES_AT_ONCE:
            return
        place = Place(rows[-1][1], rows[-1][0], 0)


def _figures(counts: Counter[str]) -> Figures:
    decisions, given_up = counts["decisions"], counts["given_up"] / 100
    return {
        "matches": counts["win"] + counts["draw"] + counts["loss"],
        "wins": counts["win"],
        "draws": counts["draw"],
        "losses": counts["loss"],
        "net": (counts["skill"] + counts["luck"]) // 100 + counts["antes_and_fees"] + counts["pot_share"],
        "skill": counts["skill"] / 100,
        "luck": counts["luck"] / 100,
        "antes_and_fees": counts["antes_and_fees"],
        "pot_share": counts["pot_share"],
        "verdicts": {verdict: counts[verdict] for verdict in _VERDICTS},
        "decisions": decisions,
        "given_up": given_up,
        "given_up_per_decision": round(given_up / decisions, 2) if decisions else None,
    }


def _spread_figures(counts: Counter[str], spread: int) -> SpreadFigures:
    decisions, bets, best_bets, cost = (
        counts[f"{spread} {name}"] for name in ("decisions", "bets", "best_bets", "given_up")
    )
    return {"spread": spread, "decisions": decisions, "bets": bets, "best_bets": best_bets, "given_up": cost / 100}


def _habit(counts: Counter[str], example: Mistake) -> Habit:
    count, chances, cost = (counts[f"{example['kind']} {name}"] for name in ("count", "chances", "cost"))
    return {"kind": example["kind"], "count": count, "chances": chances, "cost": cost / 100, "example": example}
