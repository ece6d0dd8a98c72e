"""What a table's page shows. It is built from the API's own documents, so it can show no more than they do."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.db.models import Model, Q
from django.http import QueryDict
from django.utils import timezone

from games.admin import event_words, words
from games.admin.table_records import records
from games.engine.options import PRESETS
from games.models import Seat, SeatKind, Table
from games.models.game import Game
from games.records.audit import audit
from games.selectors import history, rating, snapshot

_CHART_WIDTH, _CHART_HEIGHT, _MOST_POINTS = 640, 200, 320
_NEIGHBOURS_IN_SERIES = 10


class Keeper(NamedTuple):
    """Something of an app's that a table belongs to. It has a `name`, and a page in the admin."""

    row: Model
    counts: str
    """Whether the match counts there."""


keepers: list[Callable[[Game], Keeper | None]] = []


def table_context(game: Game, query: QueryDict) -> dict[str, Any]:
    table, preset = snapshot.table_document(game, None), PRESETS[game.table.preset]
    why_not = rating.why_not_counted(game)
    blamed = why_not == "abandoned" and words.listed(seat.name for seat in game.seats if seat.points is not None)
    return {
        "table": table,
        "is_live": not game.table.is_over,
        "status": words.status(game),
        "game": preset.title,
        "counts": f"only as a loss for {blamed}" if blamed else words.UNCOUNTED[why_not] if why_not else "yes",
        "keepers": [(each.row, each.row._meta, each.counts) for find in keepers if (each := find(game))],
        "invite_code": game.table.invite_code,
        "rules": words.rules_of(game.table),
        "open_turn": table["turn"] and words.decision(game, table["turn"]),
        "waiting_posts": words.waiting_posts(game, table["waiting_posts"]),
        "clock": _clock(game.table),
        "times": _times(game.table),
        "seats": list(map(_seat, table["seats"], game.seats)),
        "series": _series(game.table),
        "faults": audit([game])[0],
        "chart": _chart(game),
        "records": records(game, query.get("tab"), query.get("page")),
    }


def _clock(table: Table) -> dict[str, Any]:
    deadline = table.next_deadline
    what = (
        "It starts"
        if deadline == table.starts_at
        else "The host must answer"
        if deadline == table.host_deadline
        else "The move is due"
    )
    return {
        "allows": f"{table.turn_seconds} seconds for each decision" if table.turn_seconds else "No time limit",
        "due": deadline and f"{what} by {words.moment(deadline)}",
        "seconds_left": deadline and max(round((deadline - timezone.now()).total_seconds()), 0),
    }


def _times(table: Table) -> dict[str, str]:
    times = {
        "Created": table.created_at,
        "Started": table.started_at,
        "Ended": table.finished_at,
        "Voided": table.voided_at,
        "Last change": table.updated_at,
    }
    return {label: words.moment(at) for label, at in times.items() if at}


def _seat(shown: snapshot.SeatDocument, seat: Seat) -> dict[str, Any]:
    kinds = {
        SeatKind.BOT: f"{seat.difficulty} computer",
        SeatKind.LOCAL: "on a shared device",
        SeatKind.PLAYER: "player",
    }
    return {**shown, "account_id": seat.user_id, "kind": kinds[shown["kind"]], "state": event_words.seat_state(shown)}


def _series(table: Table) -> list[Table]:
    """The series' first table and those near this one. Empty if the series has no other table."""
    if table.previous_id is None and table.rematch_id is None:
        return []
    place = table.place_in_series
    near = Q(place_in_series__range=(place - _NEIGHBOURS_IN_SERIES, place + _NEIGHBOURS_IN_SERIES))
    tables = Table.objects.filter(near | Q(place_in_series=0), in_series=table.in_series_id)
    return list(tables.only("status", "place_in_series").order_by("place_in_series"))


def _chart(game: Game) -> dict[str, Any] | None:
    turns = game.match.turns_played if game.match else 0
    if not turns:
        return None
    piles = [seats for _, seats in history.piles_by_turn(game, up_to=turns)]
    shown = [*range(0, len(piles) - 1, len(piles) // _MOST_POINTS + 1), len(piles) - 1]
    top, bottom = max(map(max, piles)), min(map(min, piles))
    scale = _CHART_HEIGHT / (top - bottom or 1)
    lines = [
        " ".join(f"{n * _CHART_WIDTH / turns:.1f},{(top - piles[n][seat.number]) * scale:.1f}" for n in shown)
        for seat in game.seats
    ]
    return {"lines": lines, "top": top, "bottom": bottom, "turns": turns}
