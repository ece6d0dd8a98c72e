"""What each person scored at a table, and the standings that those scores add up to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db.models import Count, Max, Q, QuerySet, Sum
from typing_extensions import Doc, TypedDict

from clubs.selectors.members import removed_from
from clubs.selectors.names import names_in
from games.models import Seat, Status
from games.models.game import Game
from games.selectors.history import silent_seats
from tournaments.models import Entrant, EntrantStatus, HeatOutcome, Score, Tournament
from tournaments.selectors.access import entrants_of

# Sums of thirds and sevenths must tie whatever order they were added in.
_DECIMALS = 9


class SeatScore(NamedTuple):
    outcome: HeatOutcome
    points: float
    net_chips: int


def seat_scores(game: Game) -> list[SeatScore]:
    """For a match that is over, by seat number. One that was closed is scored as if its pot had been shared."""
    stayed = [seat for seat in game.seats if not game.has_left(seat)]
    share = game.table.pot // len(stayed) if stayed and game.table.status == Status.ABANDONED else 0
    silent = silent_seats(game)
    played = {seat.number: game.net_chips(seat) + share for seat in stayed if seat.number not in silent}
    opponents = len(game.seats) - 1

    def score(seat: Seat) -> SeatScore:
        if (net := played.get(seat.number)) is None:
            return SeatScore(HeatOutcome.NO_SHOW if seat in stayed else HeatOutcome.LEFT, 0, 0)
        rivals = [chips for number, chips in played.items() if number != seat.number]
        beaten = opponents - sum(chips > net for chips in rivals) - rivals.count(net) / 2
        return SeatScore(HeatOutcome.PLAYED, 100 * beaten / opponents, net)

    return list(map(score, game.seats))


class HeatResult(TypedDict):
    heat: int
    table: UUID
    outcome: HeatOutcome
    points: Annotated[float | None, Doc("Null while it is played, once it is voided, and in the final.")]
    net_chips: int | None


class TournamentStanding(TypedDict):
    rank: Annotated[int, Doc("Those who are level in every way share one.")]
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
    can_win: bool


def _scores_of(tournament: Tournament) -> QuerySet[Score]:
    return Score.objects.filter(heat_table__tournament=tournament)


def ranked_last(tournament: Tournament) -> QuerySet[Entrant]:
    """Those who were removed from it, or from its club while it is not over."""
    is_removed = Q(status=EntrantStatus.REMOVED)
    if tournament.club_id and not tournament.is_over:
        is_removed |= Q(user__in=removed_from(tournament.club_id).values("user"))
    return Entrant.objects.filter(is_removed, tournament=tournament)


def places_in(tournament: Tournament) -> list[Place]:
    """Everyone who has been seated, best first."""
    counts = Q(heat_table__table__voided_at=None, heat_table__is_taken_back=False)
    in_heats = counts & Q(heat_table__heat__lte=tournament.heats)
    totals = (
        _scores_of(tournament)
        .values_list("user")
        .annotate(
            # The final's score orders the finalists by their piles, and puts even the last of them above the rest.
            in_the_final=Max("points", filter=counts & Q(heat_table__heat__gt=tournament.heats), default=-1),
            all_points=Sum("points", filter=in_heats, default=0),
            played=Count("id", filter=counts & Q(outcome=HeatOutcome.PLAYED)),
            missed=Count("id", filter=in_heats & Q(outcome__in=(HeatOutcome.NO_SHOW, HeatOutcome.LEFT))),
            all_chips=Sum("net_chips", filter=in_heats, default=0),
        )
    )
    names = names_in(tournament.scope, (user_id for user_id, *_ in totals))
    removed = set(ranked_last(tournament).values_list("user", flat=True))
    merits: list[tuple[tuple[float, ...], Place]] = []
    for user_id, final, points, played, missed, chips in totals:
        is_out, total = user_id in removed and not tournament.has_old_ranking, round(points, _DECIMALS)
        attendance = () if tournament.has_old_ranking else (not played, missed)
        place = Place(0, user_id, names[user_id], total, chips, can_win=played > 0 and user_id not in removed)
        merits.append(((is_out, -final, -total, *attendance, -chips), place))
    merits.sort(key=lambda each: (each[0], each[1].name, each[1].user_id))
    ranks: dict[tuple[float, ...], int] = {}
    return [place._replace(rank=ranks.setdefault(merit, number)) for number, (merit, place) in enumerate(merits, 1)]


def standing_documents(tournament: Tournament, places: Sequence[Place]) -> list[TournamentStanding]:
    theirs = Q(user__in=[place.user_id for place in places])
    statuses = dict(entrants_of(tournament).filter(theirs).values_list("user", "current_status"))
    results: dict[UUID, dict[int, HeatResult]] = defaultdict(dict)
    of_the_table = (
        "heat_table__heat",
        "heat_table__table",
        "heat_table__table__voided_at",
        "heat_table__is_taken_back",
    )
    # The result of a table that was played again replaces that of the first.
    scores = _scores_of(tournament).filter(theirs).order_by("heat_table")
    for user_id, heat, table, voided_at, is_taken_back, outcome, points, net in scores.values_list(
        "user", *of_the_table, "outcome", "points", "net_chips"
    ):
        if voided_at or is_taken_back:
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
