"""A page of a table's turns, ledger or events, in words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import QuerySet

from games.admin import event_words, words
from games.models import Event, Transfer, Turn
from games.models.game import Game
from games.selectors import history

_ROWS_A_PAGE = 50

Rows = list[tuple[Any, ...]]

_TIME = f"Time ({settings.TIME_ZONE})"


def _turn_rows(game: Game, turns: Sequence[Turn]) -> Rows:
    times = history.turn_times(game, turns[0].number, turns[-1].number) if turns else {}
    return [
        (
            turn["number"],
            words.moment(times.get(turn["number"])),
            f"{turn['round']} (tie-break)" if turn["tiebreak"] else turn["round"],
            words.seat_name(game, turn["seat"], turn["number"]),
            words.cards(*turn["posts"] or ()),
            words.stakes(turn),
            words.cards(turn["third"]),
            words.OUTCOMES[turn["outcome"]],
            words.signed(turn["net"]),
            turn["chips_after"],
            turn["pot_after"],
        )
        for turn in history.turn_documents(turns)
    ]


def _ledger_rows(game: Game, transfers: Sequence[Transfer]) -> Rows:
    def is_a_rebuy(transfer: history.TransferDocument) -> bool:
        return transfer["kind"] == "buy_in" and transfer["seq"] > len(game.seats)

    return [
        (
            transfer["seq"],
            words.moment(transfer["at"]),
            transfer["turn"] or "",
            "rebuy" if is_a_rebuy(transfer) else words.TRANSFERS[transfer["kind"]],
            words.holder(game, transfer["from"], transfer["turn"]),
            words.holder(game, transfer["to"], transfer["turn"]),
            transfer["amount"],
        )
        for transfer in history.ledger_documents(transfers)
    ]


def _event_rows(game: Game, events: Sequence[Event]) -> Rows:
    shown = history.event_documents(game, events)
    return [(event["seq"], words.moment(event["at"]), event_words.sentence(game, event)) for event in shown]


class _Tab(NamedTuple):
    stored: Callable[[Game], QuerySet[Any]]
    rows: Callable[[Game, Sequence[Any]], Rows]
    columns: str


_TABS = {
    "turns": _Tab(
        history.turns_of, _turn_rows, f"Turn,{_TIME},Round,Player,Posts,Move,Third card,Outcome,Chips,Pile,Pot"
    ),
    "ledger": _Tab(history.ledger_of, _ledger_rows, f"Line,{_TIME},Turn,For,From,To,Chips"),
    "events": _Tab(history.events_of, _event_rows, f"Event,{_TIME},What happened"),
}


def records(game: Game, name: str | None, number: str | None) -> dict[str, Any]:
    """A live table opens at its latest page, and so follows the play."""
    name = name if name in _TABS else "turns"
    tab = _TABS[name]
    pages = Paginator(tab.stored(game), _ROWS_A_PAGE)
    page = pages.get_page(number or (1 if game.table.is_over else pages.num_pages))
    return {
        "tab": name,
        "tabs": list(_TABS),
        "page": page,
        "columns": tab.columns.split(","),
        "rows": tab.rows(game, list(page)),
    }
