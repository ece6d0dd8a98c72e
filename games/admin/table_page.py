"""What a table's page shows. It is built from the API's own documents, so it can show no more than they do."""

import json
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict

from games.engine.options import OPTIONS, PRESETS
from games.models.game import Game
from games.selectors import history, snapshot
from games.selectors.audit import audit

_ROWS_A_PAGE = 50
_CHART_WIDTH, _CHART_HEIGHT, _MOST_POINTS = 640, 200, 320
_COLUMNS = {
    "turns": "number round seat posts ace_call spread bet raise direction post_bet third outcome net chips_after"
    " pot_after automatic",
    "ledger": "seq kind from to amount turn at",
    "events": "seq type at data",
}


def table_context(game: Game, query: QueryDict) -> dict[str, Any]:
    table, defaults = snapshot.table_document(game, None), PRESETS[game.table.preset].defaults
    rules = [
        (OPTIONS[name].label, _text(value) or "none", value != defaults[name]) for name, value in table["rules"].items()
    ]
    return {
        "table": table,
        "invite_code": game.table.invite_code,
        "rules": rules,
        "on_turn": table["turn"] and game.seats[table["turn"]["seat"]].name,
        "winners": [game.seats[seat].name for seat in table["result"]["winners"]] if table["result"] else [],
        "faults": audit([game])[0],
        "chart": _chart(game),
        "records": _records(game, query.get("tab") or "turns", query.get("page")),
    }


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


def _records(game: Game, tab: str, number: str | None) -> dict[str, Any]:
    tab = tab if tab in _COLUMNS else "turns"
    sources: dict[str, tuple[Any, Any]] = {
        "turns": (history.turns_of, history.turn_documents),
        "ledger": (history.ledger_of, history.ledger_documents),
        "events": (history.events_of, lambda events: history.event_documents(game, events)),
    }
    rows_of, render = sources[tab]
    page, columns = Paginator(rows_of(game), _ROWS_A_PAGE).get_page(number), _COLUMNS[tab].split()
    return {
        "tab": tab,
        "tabs": list(_COLUMNS),
        "page": page,
        "columns": [column.replace("_", " ") for column in columns],
        "rows": [[_text(row[column]) for column in columns] for row in render(page.object_list)],
    }


def _text(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list():
            return " ".join(value)
        case dict():
            return json.dumps(value, ensure_ascii=False)
    return f"{value:%Y-%m-%d %H:%M:%S}" if hasattr(value, "strftime") else str(value)
