"""What each person scored at a table, and the standings that those scores add up to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db.models import Max, Q, QuerySet, Sum
from typing_extensions import Doc, TypedDict

from clubs.selectors.names import names_in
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


class Place(NamedTuple):
    rank: int
    user_id: UUID
    name: str
    points: float
    net_chips: int


def _scores_of(tournament: Tournament) -> QuerySet[Score]:
    # A heat that was taken back is shown as voided, until it is seated again.
    is_replaced = Q(heat_table__is_taken_back=True, heat_table__heat__lte=tournament.heat)
    return Score.objects.filter(~is_replaced, heat_table__tournament=tournament)


def places_in(tournament: Tournament) -> list[Place]:
    """Everyone who has been seated, best first."""
    counts, is_a_heat = Q(heat_table__table__voided_at=None), Q(heat_table__heat__lte=tournament.heats)
    totals = (
        _scores_of(tournament)
        .values_list("user")
        .annotate(
            # The final's score orders the finalists by their piles, and puts even the last of them above the rest.
            in_the_final=Max("points", filter=counts & ~is_a_heat, default=-1),
            all_points=Sum("points", filter=counts & is_a_heat, default=0),
            all_chips=Sum("net_chips", filter=counts & is_a_heat, default=0),
        )
    )
    names = names_in(tournament.scope, (user_id for user_id, *_ in totals))
    merits = [
        ((-final, -round(points, _DECIMALS), -chips), names[user_id], user_id)
        for user_id, final, points, chips in totals
    ]
    ranks: dict[tuple[float, ...], int] = {}
    return [
        Place(ranks.setdefault(merit, place), user_id, name, -merit[1], -merit[2])
        for place, (merit, name, user_id) in enumerate(sorted(merits), 1)
    ]


def standing_documents(tournament: Tournament, places: Sequence[Place]) -> list[TournamentStanding]:
    theirs = Q(user__in=[place.user_id for place in places])
    statuses = dict(entrants_of(tournament).filter(theirs).values_list("user", "current_status"))
    results: dict[UUID, dict[int, HeatResult]] = defaultdict(dict)
    of_the_table = ("heat_table__heat", "heat_table__table", "heat_table__table__voided_at")
    scores = _scores_of(tournament).filter(theirs).order_by("heat_table")
    for user_id, heat, table, voided_at, outcome, points, net in scores.values_list(
        "user", *of_the_table, "outcome", "points", "net_chips"
    ):
        if voided_at:
            outcome, points, net = HeatOutcome.VOIDED, None, None
        results[user_id][heat] = HeatResult(heat=heat, table=table, outcome=outcome, points=points, net_chips=net)

    def document(place: Place) -> TournamentStanding:
        final = results[place.user_id].pop(tournament.heats + 1, None)
        return {
            "rank": place.rank,
            "user_id": place.user_id,
            "name": place.name,
            "points": place.points,
            "net_chips": place.net_chips,
            "status": statuses.get(place.user_id, EntrantStatus.WITHDRAWN),
            "heats": list(results[place.user_id].values()),
            "final": {**final, "points": None} if final else None,
        }

    return list(map(document, places))


def standings_of(tournament: Tournament) -> list[TournamentStanding]:
    return standing_documents(tournament, places_in(tournament))
