"""What each person scored at a table, and the standings that those scores add up to."""

from collections import defaultdict
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db.models import Q
from typing_extensions import Doc, TypedDict

from games.models.game import Game
from games.selectors.history import silent_seats
from tournaments.models import EntrantStatus, HeatOutcome, Score, Tournament
from tournaments.selectors.access import entrants_of

# Sums of thirds and sevenths must tie whatever order they were added in.
_DECIMALS = 9


class SeatScore(NamedTuple):
    outcome: HeatOutcome
    points: float
    net_chips: int


def seat_scores(game: Game) -> list[SeatScore]:
    """For a match that is over, by seat number."""
    no_shows = silent_seats(game)
    played = {s.number: game.net_chips(s) for s in game.seats if s.number not in no_shows and not game.has_left(s)}
    opponents, scores = len(game.seats) - 1, []
    for seat in game.seats:
        net = game.net_chips(seat)
        if seat.number in played:
            rivals = [chips for number, chips in played.items() if number != seat.number]
            beaten = opponents - sum(chips > net for chips in rivals) - rivals.count(net) / 2
            scores.append(SeatScore(HeatOutcome.PLAYED, 100 * beaten / opponents, net))
        else:
            scores.append(SeatScore(HeatOutcome.NO_SHOW if seat.number in no_shows else HeatOutcome.LEFT, 0, net))
    return scores


class HeatResult(TypedDict):
    heat: int
    table: UUID
    outcome: HeatOutcome
    points: Annotated[float | None, Doc("Null while it is played, once it is voided, and in the final.")]
    net_chips: int | None


class TournamentStanding(TypedDict):
    rank: Annotated[int, Doc("Those who are level on points and net chips share one.")]
    user_id: UUID
    name: str
    points: Annotated[float, Doc("The sum over the heats.")]
    net_chips: Annotated[int, Doc("The sum over the heats.")]
    status: EntrantStatus
    heats: Annotated[list[HeatResult], Doc("Only those in which the person was seated.")]
    final: HeatResult | None


def standings_of(tournament: Tournament) -> list[TournamentStanding]:
    """Everyone who has been seated, best first."""
    statuses = dict(entrants_of(tournament).values_list("user", "current_status"))
    results: dict[tuple[UUID, str], dict[int, HeatResult]] = defaultdict(dict)
    # A heat that was taken back is shown as voided, until it is seated again.
    is_replaced = Q(heat_table__is_taken_back=True, heat_table__heat__lte=tournament.heat)
    scores = Score.objects.filter(~is_replaced, heat_table__tournament=tournament).order_by("heat_table")
    of_the_table = ("heat_table__heat", "heat_table__table", "heat_table__table__voided_at")
    for user_id, name, heat, table, voided_at, outcome, points, net in scores.values_list(
        "user", "user__name", *of_the_table, "outcome", "points", "net_chips"
    ):
        if voided_at:
            outcome, points, net = HeatOutcome.VOIDED, None, None
        results[user_id, name][heat] = HeatResult(heat=heat, table=table, outcome=outcome, points=points, net_chips=net)
    ranked = []
    for (user_id, name), by_heat in results.items():
        final, own = by_heat.pop(tournament.heats + 1, None), list(by_heat.values())
        row: TournamentStanding = {
            "rank": 0,
            "user_id": user_id,
            "name": name,
            "points": round(sum((each["points"] or 0 for each in own), 0.0), _DECIMALS),
            "net_chips": sum(each["net_chips"] or 0 for each in own),
            "status": statuses.get(user_id, EntrantStatus.WITHDRAWN),
            "heats": own,
            "final": {**final, "points": None} if final else None,
        }
        # The final's score orders the finalists by their piles, and puts even the last of them above the rest.
        in_the_final = -1 if final is None or final["points"] is None else final["points"]
        ranked.append(((-in_the_final, -row["points"], -row["net_chips"]), row))
    ranked.sort(key=lambda pair: (pair[0], pair[1]["name"], pair[1]["user_id"]))
    ranks: dict[tuple[float, ...], int] = {}
    for place, (merit, row) in enumerate(ranked, 1):
        row["rank"] = ranks.setdefault(merit, place)
    return [row for _, row in ranked]
