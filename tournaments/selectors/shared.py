"""What every viewer of a tournament sees alike. A worker makes it once for each version."""

import threading
import time
from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Count, Q
from typing_extensions import Doc, TypedDict

from clubs.selectors.names import names_in
from games.selectors.snapshot import PresetName, RulesDocument
from tournaments.models import EndedBy, HeatTable, Pause, Tournament, TournamentStatus
from tournaments.selectors.access import Checks
from tournaments.selectors.standings import Place, TournamentStanding, places_in, standing_documents

LEADERS = 10
_MOST_KEPT = 32
_LAG_SECONDS_A_PERSON = 0.001


class Organiser(TypedDict):
    user_id: UUID
    name: str


class Winner(Organiser):
    pass


class TableReplay(TypedDict):
    heat: Annotated[int, Doc("For the final, one more than `heats`.")]
    number: int
    table: Annotated[UUID, Doc("The one that was voided.")]
    reason: str


class SharedTournament(TypedDict):
    """The fields of a tournament that are the same for every viewer. Each frame of its stream is one."""

    id: UUID
    version: Annotated[int, Doc("It rises with every change.")]
    name: str
    club: UUID | None
    organiser: Annotated[Organiser | None, Doc("In a club, its owner and all its organisers can act as this.")]
    preset: PresetName
    rules: RulesDocument
    heats: Annotated[int, Doc("Not counting the final.")]
    final: bool
    turn_seconds: int
    break_seconds: Annotated[int | None, Doc("Null if the organiser starts each heat.")]
    starts_at: datetime | None
    status: TournamentStatus
    heat: Annotated[int, Doc("How many heats have been seated, not counting the final.")]
    final_seated: bool
    heats_left: Annotated[int, Doc("How many are still to be seated, counting the final and any that is repeated.")]
    paused: Annotated[Pause | None, Doc("Why its countdown and clocks are stopped, until `resume/`.")]
    repeats_heat: Annotated[bool, Doc("`resume/` will play the latest heat again.")]
    finished_at: Annotated[datetime | None, Doc("When it finished or was cancelled, if that is known.")]
    ended_by: Annotated[EndedBy | None, Doc("Null unless it was ended early or cancelled.")]
    winners: Annotated[list[Winner], Doc("Once it is finished: those who rank first, if they played.")]
    replays: list[TableReplay]
    next_heat_at: Annotated[datetime | None, Doc("When the next heat, or the first, will be seated by itself.")]
    entrants: Annotated[int, Doc("How many are `entered` or `absent`.")]
    tables_playing: Annotated[int, Doc("How many are yet to be scored.")]
    tables_scored: Annotated[int, Doc("Of all its heats, leaving out any that were voided.")]
    leaders: Annotated[list[TournamentStanding], Doc("The first ten rows of `standings/`.")]
    ranked: Annotated[int, Doc("How many rows `standings/` has.")]
    created_at: datetime


class SharedView(NamedTuple):
    document: SharedTournament
    places: dict[UUID, Place]
    """By account, best first."""
    made_at: float


_kept: dict[UUID, SharedView] = {}
_making = threading.Lock()


def shared_view(tournament: Tournament, *, may_lag: bool = False) -> SharedView:
    """Of the tournament's version or a later one, unless it `may_lag`. Do not alter it."""
    if connection.in_atomic_block:
        # What a transaction sees may yet be rolled back.
        return _make(tournament)
    with _making:
        view = _kept.pop(tournament.id, None)
        if view is None or not (
            view.document["version"] >= tournament.version or (may_lag and _is_recent(view, tournament))
        ):
            view = _make(tournament)
        _kept[tournament.id] = view
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return view


def _is_recent(view: SharedView, tournament: Tournament) -> bool:
    """In a large heat, tables are scored faster than everyone can be ranked again."""
    is_same_heat = view.document["status"] == tournament.status == TournamentStatus.PLAYING
    return is_same_heat and time.monotonic() - view.made_at < len(view.places) * _LAG_SECONDS_A_PERSON


def _make(tournament: Tournament) -> SharedView:
    checks, places = Checks(tournament), places_in(tournament)
    organiser = checks.organiser
    tables = HeatTable.objects.filter(tournament=tournament).aggregate(
        playing=Count("id", filter=Q(is_scored=False)),
        scored=Count("id", filter=Q(is_scored=True, table__voided_at=None)),
    )
    is_decided = tournament.status == TournamentStatus.FINISHED and not tables["playing"]
    winners = [place for place in places if is_decided and place.rank == 1 and place.can_win]
    replayed = HeatTable.objects.filter(tournament=tournament, replay_reason__isnull=False).order_by("id")
    document: SharedTournament = {
        "id": tournament.id,
        "version": tournament.version,
        "name": tournament.name,
        "club": tournament.club_id,
        "organiser": {"user_id": organiser.id, "name": names_in(tournament.scope, [organiser.id])[organiser.id]}
        if organiser
        else None,
        "preset": tournament.preset,
        "rules": tournament.ordered_rules(),
        "heats": tournament.heats,
        "final": tournament.final,
        "turn_seconds": tournament.turn_seconds,
        "break_seconds": tournament.break_seconds,
        "starts_at": tournament.starts_at,
        "status": TournamentStatus(tournament.status),
        "heat": min(tournament.heat, tournament.heats),
        "final_seated": tournament.is_final(tournament.heat),
        "heats_left": tournament.heats_left,
        "paused": Pause(tournament.paused) if tournament.paused else None,
        "repeats_heat": tournament.repeats_heat,
        "finished_at": tournament.finished_at,
        "ended_by": EndedBy(tournament.ended_by) if tournament.ended_by else None,
        "winners": [{"user_id": place.user_id, "name": place.name} for place in winners],
        "replays": [
            {"heat": heat, "number": number, "table": table, "reason": str(reason)}
            for heat, number, table, reason in replayed.values_list("heat", "number", "table", "replay_reason")
        ],
        "next_heat_at": tournament.next_heat_at,
        "entrants": checks.entrant_count,
        "tables_playing": tables["playing"],
        "tables_scored": tables["scored"],
        "leaders": standing_documents(tournament, places[:LEADERS]),
        "ranked": len(places),
        "created_at": tournament.created_at,
    }
    return SharedView(document, {place.user_id: place for place in places}, time.monotonic())
