"""A table with its rematches: which is the newest, and who has won what so far."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User
from games import policy
from games.documents.play import ResultDocument
from games.models import Access, Departure, FormerSeat, Role, Seat, SeatKind, Status, Table, storage
from games.models.game import Game, name_suffixes
from games.selectors import snapshot

MOST_MATCHES = 200


def tables_after(table: Table) -> QuerySet[Table]:
    """The later tables of the series, newest first, including rematches that were cancelled."""
    later = Table.objects.filter(in_series=table.in_series_id, place_in_series__gt=table.place_in_series)
    return later.order_by("-place_in_series")


def newest_after(table: Table) -> UUID | None:
    """The id of the series' newest table, or None if that is this table."""
    return tables_after(table).values_list("id", flat=True).first() if table.is_over else None


def newest_game(game: Game) -> Game:
    newest_id = newest_after(game.table)
    return storage.load_games([newest_id])[0] if newest_id else game


def has_a_rematch(table: Table, newest: Table) -> bool:
    """False if there is no later table, or if all of them were cancelled."""
    if newest.id == table.id:
        return False
    return not newest.was_cancelled or tables_after(table).filter(started_at__isnull=False).exists()


def leads_on(earlier: Table, newest: Table) -> bool:
    """True if the invites were not reset after `earlier`."""
    return earlier.invites_reset_at == newest.invites_reset_at


class SeriesMatch(TypedDict):
    id: UUID
    name: str
    preset: snapshot.PresetName
    status: Status
    previous: UUID | None
    started_at: datetime | None
    finished_at: datetime | None
    seats: list[snapshot.SeatDocument]
    result: ResultDocument | None
    voided: bool


class SeriesTotal(TypedDict):
    """One person's totals over the finished matches in which their seat was confirmed, except voided ones."""

    user_id: Annotated[UUID | None, Doc("Null for someone who shares another's device.")]
    name: str
    matches: int
    wins: int
    draws: int
    net_chips: int


class SeriesDocument(TypedDict):
    matches: Annotated[list[SeriesMatch], Doc("Oldest first, ending with this table.")]
    totals: Annotated[list[SeriesTotal], Doc("Most wins first, then most chips.")]


def series_document(game: Game, is_shown: Callable[[Game], bool] = lambda game: True) -> SeriesDocument:
    earlier = Table.objects.filter(in_series=game.table.in_series_id, place_in_series__lt=game.table.place_in_series)
    played = earlier.filter(started_at__isnull=False).order_by("-place_in_series").values_list("id", flat=True)
    games = [*filter(is_shown, storage.load_games(list(played[: MOST_MATCHES - 1])[::-1])), game]
    return {"matches": list(map(match_document, games)), "totals": _totals(games)}


def series_for(game: Game, viewer: User | None) -> SeriesDocument:
    """The viewer sees the matches that they may read, and those that their invite shows."""
    roles = Access.objects.filter(series=game.series, user=viewer, role__in=(Role.INVITED, Role.WATCHER))
    places = roles.exclude(until__lte=game.table.place_in_series).values_list("sees_from", flat=True)
    first = math.inf if game.has_removed(viewer) else min(places, default=math.inf)
    return series_document(
        game, lambda each: policy.may_read(each, viewer, invited=each.table.place_in_series >= first)
    )


def match_document(game: Game) -> SeriesMatch:
    table = game.table
    return {
        "id": table.id,
        "name": table.name,
        "preset": table.preset,
        "status": Status(table.status),
        "previous": table.previous_id,
        "started_at": table.started_at,
        "finished_at": table.finished_at,
        "seats": snapshot.seat_documents(game),
        "result": snapshot.outcome_document(game),
        "voided": table.voided_at is not None,
    }


def _totals(games: Sequence[Game]) -> list[SeriesTotal]:
    finished = [game.table.id for game in games if game.table.status == Status.FINISHED and not game.table.voided_at]
    outcomes = dict(Seat.objects.filter(table__in=finished, confirmed=True).values_list("id", "outcome"))
    totals: dict[Hashable, SeriesTotal] = {}
    for game in games:
        for person, seat in _people(game):
            user_id = seat.user_id if seat.kind == SeatKind.PLAYER else None
            nothing_yet = SeriesTotal(user_id=user_id, name="", matches=0, wins=0, draws=0, net_chips=0)
            total = totals.setdefault(person, nothing_yet)
            total["name"] = seat.plain_name
            if outcome := outcomes.get(seat.id):
                total["matches"] += 1
                total["wins"] += outcome == "win"
                total["draws"] += outcome == "draw"
                total["net_chips"] += game.net_chips(seat)
    # Those at the latest table come first, so that a row has the same number as its seat there.
    people = [totals[person] for person in dict(_people(games[-1])) | totals]
    for total, suffix in zip(people, name_suffixes([total["name"] for total in people]), strict=True):
        total["name"] += suffix
    return sorted(totals.values(), key=lambda total: (-total["wins"], -total["net_chips"]))


def _people(game: Game) -> Iterator[tuple[Hashable, Seat]]:
    """Each person's seat, with a key that is stable across matches."""
    for seat in game.seats_by_arrival():
        if seat.kind != SeatKind.BOT:
            yield seat.user_id if seat.kind == SeatKind.PLAYER else seat.person, seat


def sharers_in(game: Game) -> QuerySet[Seat]:
    return Seat.objects.filter(table__in_series=game.series, kind=SeatKind.LOCAL)


def absent_sharers(game: Game, user: User) -> list[Seat]:
    """The latest seat of each person who has played on the user's device and has none here, the last to play first.

    There are none once the host has removed one of them from this table.
    """
    removals = FormerSeat.objects.filter(user=user, table=game.table, why=Departure.REMOVED)
    if not (game.table.previous_id and game.is_member(user)) or removals.exists():
        return []
    latest = {seat.person: seat for seat in sharers_in(game).filter(user=user).exclude(own_name="").order_by("id")}
    absent = [seat for seat in latest.values() if all(seat.person != here.person for here in game.seats)]
    return sorted(absent, key=lambda seat: (seat.has_left, -seat.id))
