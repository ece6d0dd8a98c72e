"""Each event as a sentence."""

from collections.abc import Mapping
from typing import Any, assert_never

from accounts.models import User
from games.admin import words
from games.engine.options import PRESETS
from games.models.game import Game
from games.selectors import snapshot
from games.selectors.events import EventDocument, Payment

_SETTINGS = {
    "visibility": "Visibility",
    "difficulty": "Computers' level",
    "auto_deal": "Dealing automatically",
    "turn_seconds": "Seconds to decide",
    "hints": "Hints",
    "quick_match": "Open to quick match",
    "scripted": "Scripted cards",
}
_NO_FIELDS = "Someone's access to the table ended."
_STATES = {"out": "is out of chips", "away": "is away", "left": "has left"}


def sentence(game: Game, event: EventDocument) -> str:
    match event["type"]:
        case "table_created":
            return "The table was created."
        case "table_changed":
            return " ".join(_change(game, field, value) for field, value in event["data"].items()) or _NO_FIELDS
        case "seat_taken":
            seat = event["data"]["seat"]
            return f"{seat['name']} {'took' if seat['confirmed'] else 'was kept'} seat {seat['number']}."
        case "seat_freed":
            seat = event["data"]["seat"]
            return f"{seat['name']} {'was removed from' if seat['removed'] else 'gave up'} seat {seat['number']}."
        case "seat_changed":
            seat = event["data"]["seat"]
            return f"{seat['name']} {seat_state(seat)}."
        case "match_started":
            return f"The match started, with {words.listed(seat['name'] for seat in event['data']['seats'])}."
        case "round_started":
            return f"Round {event['data']['round']} began{', as a tie-break' if event['data']['tiebreak'] else ''}."
        case "pack_shuffled":
            return f"Pack {event['data']['pack']['number']} was shuffled."
        case "antes_paid":
            return f"Antes were paid: {_payments(game, event['data']['payments'])}. The pot is {event['data']['pot']}."
        case "pot_shared":
            return f"The pot was shared: {_payments(game, event['data']['payments'])}."
        case "chips_rebought":
            return f"New piles were bought: {_payments(game, event['data']['payments'])}."
        case "posts_waiting":
            return f"Posts waiting: {words.waiting_posts(game, event['data']['waiting_posts']) or 'none'}."
        case "turn_started" | "posts_dealt" | "ace_called" | "deadline_changed":
            turn = event["data"]["turn"]
            called = f" The ace was called {turn['ace_call']}." if event["type"] == "ace_called" else ""
            by = f", by {words.moment(turn['deadline'])}" if turn["deadline"] else ""
            clock = " The clock was reset." if event["type"] == "deadline_changed" else ""
            return f"Turn {turn['number']}:{called}{clock} {words.decision(game, turn)}{by}."
        case "turn_settled":
            played = event["data"]["turn"]
            parts = (
                words.seat_name(game, played["seat"], played["number"])
                + (f" had {words.cards(*played['posts'])}" if played["posts"] else ""),
                words.stakes(played),
                played["third"] and f"drew {words.cards(played['third'])}",
            )
            outcome = f"{words.OUTCOMES[played['outcome']]} ({words.signed(played['net'])})"
            return f"Turn {played['number']}: {', '.join(filter(None, parts))}: {outcome}."
        case "match_ended":
            return f"{words.ending(game, event['data']['result'])}."
        case _:
            assert_never(event)


def seat_state(seat: snapshot.SeatDocument) -> str:
    states = (
        "was removed" if seat["removed"] else _STATES.get(seat["status"]),
        seat["is_host"] and "is the host",
        not seat["confirmed"] and "has not confirmed",
        seat["wants_to_stop"] and "wants to stop",
        seat["bought_in"] and f"has rebought {seat['bought_in']} chips",
        seat["joined_at_turn"] and f"took over from a computer at turn {seat['joined_at_turn']}",
    )
    return words.listed(str(state) for state in states if state) or "is seated"


def _payments(game: Game, payments: list[Payment]) -> str:
    return words.listed(f"{words.seat_name(game, each['seat'], None)} {each['amount']}" for each in payments)


def _change(game: Game, field: str, value: Any) -> str:
    if field == "host":
        return f"{_host_name(game, value)} became the host." if value else "The table has no host."
    if field == "preset":
        return f"The game is now {PRESETS[value].title}."
    sentences: Mapping[str, str] = {
        "name": f"The table was named “{value}”.",
        "rules": "The rules changed.",
        "status": "Play was paused." if value == "paused" else "Play went on.",
        "host_confirmed": "The host is here." if value else "The host has not come.",
        "host_deadline": "The host was hurried." if value else "The host is no longer being hurried.",
        "starts_at": "The countdown to the start began." if value else "The countdown ended.",
        "fairness": "A player added a seed to the shuffle.",
        "rematch": "A rematch was arranged.",
        "invites_reset_at": "The invites were reset.",
        "voided": "Staff voided the match.",
    }
    return sentences.get(field) or f"{_SETTINGS.get(field, words.plain(field))}: {words.plain(value)}."


def _host_name(game: Game, user_id: str) -> str:
    seated = (seat.name for seat in game.seats if str(seat.user_id) == user_id and seat.kind == "player")
    return next(seated, None) or User.objects.filter(id=user_id).values_list("name", flat=True).first() or "Someone"
