"""Events carry the new values, so applying one needs no arithmetic and no rule of the game."""

from typing import Any, cast

from inbetween_client import schema
from inbetween_client.errors import Json


def applied(table: schema.Table, event: schema.Event) -> schema.Table:
    """The table after an event. It is the same table if it must be read again, since `my_seats` may have changed."""
    changes = _changes_in(event["type"], event["data"], table)
    return (
        cast(schema.Table, {**table, **changes, "version": event["seq"], "updated_at": event["at"]})
        if changes
        else table
    )


def _changes_in(kind: str, data: Any, table: schema.Table) -> Json | None:
    match kind:
        case "round_started":
            return {"round": data["round"], "dealer": data["dealer"]}
        case "pack_shuffled":
            return {"pack": data["pack"]}
        case "posts_waiting":
            return {"waiting_posts": data["waiting_posts"], "pack": data["pack"]}
        case "chips_rebought" | "antes_paid" | "pot_shared":
            piles = {payment["seat"]: payment["chips"] for payment in data["payments"]}
            return {"seats": _with_piles(table, piles), "pot": data["pot"]}
        case "turn_started" | "posts_dealt" | "ace_called" | "deadline_changed":
            return {"turn": data["turn"], "legal": data["legal"], "pack": data["pack"]}
        case "turn_settled":
            seats = _with_piles(table, {data["turn"]["seat"]: data["turn"]["chips_after"]})
            return {"seats": seats, "pot": data["turn"]["pot_after"], "pack": data["pack"], "turn": None, "legal": {}}
        case "match_ended":
            return {**data, "turn": None, "legal": {}}
        case _:
            return None


def _with_piles(table: schema.Table, piles: dict[int, int]) -> list[schema.Seat]:
    return [seat | {"chips": piles.get(seat["number"], seat["chips"])} for seat in table["seats"]]
