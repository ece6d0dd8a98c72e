"""A tournament's tables, as the API shows them."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from typing_extensions import Doc, TypedDict

from games.models import Status, storage
from games.models.game import Game
from games.selectors.snapshot import Pile, pile_fields
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from tournaments.models import EndedBy, HeatOutcome, HeatTable, Interruption, Score, Tournament
from tournaments.selectors.standings import seat_scores

_Result = tuple[str, float | None, int | None]


class HeatPlayer(Pile):
    user_id: UUID | None
    name: str
    outcome: HeatOutcome
    points: Annotated[float | None, Doc("Null while it is played, once it is voided, and in the final.")]
    net_chips: Annotated[int | None, Doc("As the standings count them.")]


class HeatTableDocument(TypedDict):
    id: Annotated[UUID, Doc("For `tables/{id}/`.")]
    heat: int
    is_final: bool
    number: int
    status: Status
    round: int
    players: list[HeatPlayer]
    voided: Annotated[bool, Doc("It does not count. With no `interruption`, staff voided it.")]
    interruption: Annotated[Interruption | None, Doc("Why the tournament closed or voided it.")]
    ended_by: Annotated[EndedBy | None, Doc("The tournament's.")]
    replay_reason: Annotated[str | None, Doc("If it was voided to be played again.")]
    can_be_replayed: Annotated[bool, Doc("It is of the latest heat, and neither is a replay nor has had one.")]


def shown_tables(tournament: Tournament) -> QuerySet[HeatTable]:
    """The latest heat's. One that was voided stays until another has its number."""
    of_the_heat = HeatTable.objects.filter(tournament=tournament, heat=tournament.heat, table__isnull=False)
    return of_the_heat.exclude(Exists(of_the_heat.filter(number=OuterRef("number"), id__gt=OuterRef("id"))))


def find_table(tournament: Tournament, table_id: UUID) -> HeatTable:
    if heat_table := HeatTable.objects.filter(tournament=tournament, table=table_id).first():
        return heat_table
    raise Problem("not_found", say("That is not one of this tournament's tables."))


def why_not_replay_table(tournament: Tournament, heat_table: HeatTable) -> Problem | None:
    if heat_table.is_taken_back or heat_table.replaces_id:
        return Problem("illegal_action", say("That table has been played again already, which it can be only once."))
    if heat_table.heat != tournament.heat:
        return Problem("already_started", say("The next heat has been seated, so it is too late to replay that table."))
    return None


def table_documents(tournament: Tournament, heat_tables: Sequence[HeatTable]) -> list[HeatTableDocument]:
    games = storage.load_games([each.table_id for each in heat_tables if each.table_id])
    scores = Score.objects.filter(heat_table__in=[each for each in heat_tables if each.is_scored])
    stored = {(score.heat_table_id, score.seat): (score.outcome, score.points, score.net_chips) for score in scores}

    def results(heat_table: HeatTable, game: Game) -> Sequence[_Result]:
        if heat_table.is_taken_back or game.table.voided_at:
            return [(HeatOutcome.VOIDED, None, None)] * len(game.seats)
        if heat_table.is_scored:
            return [stored[heat_table.id, seat.number] for seat in game.seats]
        # Its players ask as soon as it ends, which is before the job has scored it.
        return seat_scores(game) if game.table.is_over else [(HeatOutcome.PLAYING, None, None)] * len(game.seats)

    def document(heat_table: HeatTable, game: Game) -> HeatTableDocument:
        is_final = tournament.is_final(heat_table.heat)
        return {
            "id": game.table.id,
            "heat": heat_table.heat,
            "is_final": is_final,
            "number": heat_table.number,
            "status": Status(game.table.status),
            "round": game.table.round,
            "players": [
                {
                    "user_id": seat.user_id,
                    "name": seat.name,
                    **pile_fields(seat.as_player()),
                    "outcome": HeatOutcome(outcome),
                    "points": None if is_final else points,
                    "net_chips": net_chips,
                }
                for seat, (outcome, points, net_chips) in zip(game.seats, results(heat_table, game), strict=True)
            ],
            "voided": heat_table.is_taken_back or game.table.voided_at is not None,
            "interruption": Interruption(heat_table.interruption) if heat_table.interruption else None,
            "ended_by": EndedBy(tournament.ended_by) if tournament.ended_by else None,
            "replay_reason": heat_table.replay_reason,
            "can_be_replayed": not why_not_replay_table(tournament, heat_table),
        }

    return list(map(document, heat_tables, games))
