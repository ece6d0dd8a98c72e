"""The API's values, as an operator would say them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.utils.text import get_text_list
from django.utils.timezone import localtime

from games.documents.play import ResultDocument, SettledTurn, TurnDocument, WaitingPostsDocument
from games.engine.options import OPTIONS, PRESETS
from games.engine.state import EndReason, Outcome, Phase
from games.engine.step import TransferKind
from games.models.game import Game
from games.selectors import snapshot
from games.selectors.rating import Uncounted
from games.services.lobby.tables import HasRules

_SUITS = dict(zip("CDHS", "\u2663\u2666\u2665\u2660", strict=True))
_ENDINGS: dict[EndReason, str] = {
    "rounds": "Finished after its last round",
    "agreed": "Finished when the table agreed to stop",
    "pot_empty": "Finished when the pot was won",
    "no_chips": "Finished when the chips ran out",
    "players_left": "Finished when too many players left",
    "abandoned": "Abandoned",
}
_DECISIONS: dict[Phase, str] = {
    "deal": "to deal",
    "call_ace": "to call an ace",
    "bet": "to bet or pass",
    "raise": "to raise or stand",
    "done": "done",
}
OUTCOMES: dict[Outcome, str] = {
    "win": "won",
    "lose": "lost",
    "post": "hit a post",
    "pass": "passed",
    "no_gap": "nothing between the posts",
    "push": "stake returned",
    "void": "cut short",
}
TRANSFERS: dict[TransferKind, str] = {
    "buy_in": "starting pile",
    "ante": "ante",
    "win": "bet won",
    "loss": "bet lost",
    "penalty": "hit a post",
    "fee": "no-gap fee",
    "bonus": "pair bonus",
    "post_bet": "side bet",
    "share": "share of the last pot",
}
UNCOUNTED: dict[Uncounted, str] = {
    "voided": "no: staff voided it",
    "scripted": "no: the cards were scripted",
    "shared_device": "no: people shared a device",
    "abandoned": "no: it was abandoned",
    "kept_by_app": "not in the site's own standings, since an app keeps this table",
    "not_over": "once it is finished",
}


def listed(names: Iterable[str]) -> str:
    return str(get_text_list(list(names), "and"))


def plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value).replace("_", " ")


def rules_of(owner: HasRules) -> list[tuple[str, str, bool]]:
    """Each option's label and value, and whether it is a house rule."""
    defaults, rules = PRESETS[owner.preset].defaults, owner.ordered_rules()
    return [(OPTIONS[name].label, plain(value), value != defaults[name]) for name, value in rules.items()]


def moment(at: datetime | str | None) -> str:
    return f"{localtime(datetime.fromisoformat(at) if isinstance(at, str) else at):%Y-%m-%d %H:%M:%S}" if at else ""


def cards(*codes: str | None) -> str:
    return " ".join(code[0].replace("T", "10") + _SUITS[code[1]] for code in codes if code)


def ending(game: Game, result: ResultDocument) -> str:
    if game.match is None:
        return "Closed before its start"
    winners = listed(game.seats[seat].name for seat in result["winners"]) if len(game.seats) > 1 else ""
    return _ENDINGS[result["reason"]] + (f". {winners} {'drew' if result['draw'] else 'won'}" if winners else "")


def status(game: Game) -> str:
    result = snapshot.outcome_document(game)
    return ending(game, result) if result else game.table.status.capitalize()


def seat_name(game: Game, number: int, turn: int | None) -> str:
    """The seat's name at that turn. With no turn, a seat that was taken over shows both its names."""
    seat = game.seats[number]
    if turn is None and seat.takeover:
        return f"{seat.name} (at first {seat.takeover['name']})"
    return seat.name_at(turn or 0)


def holder(game: Game, account: str, turn: int | None) -> str:
    """The name to show for an account in the ledger."""
    kind, _, number = account.partition(":")
    return seat_name(game, int(number), turn) if number else f"the {kind}"


def decision(game: Game, turn: TurnDocument) -> str:
    posts = f" on {cards(*turn['posts'])}" if turn["posts"] else ""
    return f"{seat_name(game, turn['seat'], turn['number'])} is {_DECISIONS[turn['phase']]}{posts}"


def waiting_posts(game: Game, hands: Iterable[WaitingPostsDocument]) -> str:
    return listed(f"{seat_name(game, hand['seat'], None)} {cards(*hand['posts'])}" for hand in hands)


def stakes(turn: SettledTurn) -> str:
    parts = (
        turn["ace_call"] and f"ace {turn['ace_call']}",
        turn["bet"] and f"bet {turn['bet']}" + (f" on {turn['direction']}" if turn["direction"] else ""),
        turn["raise"] and f"raised {turn['raise']}",
        turn["post_bet"] and f"side bet {turn['post_bet']}",
        turn["automatic"] and "played automatically",
    )
    return ", ".join(str(part) for part in parts if part)


def signed(chips: int) -> str:
    return f"{chips:+}" if chips else "0"
