"""What a frontend does with events: copy new values into its table, with no arithmetic."""

from copy import deepcopy

OWN_FIELDS = ("my_seats", "is_host", "invite_code", "stream_url")


def shared_fields(table):
    return {name: value for name, value in table.items() if name not in OWN_FIELDS}


def apply_events(table, events):
    table = deepcopy(shared_fields(table))
    for event in deepcopy(events):
        assert event["seq"] == table.get("version", 0) + 1
        table["version"], kind, data = event["seq"], event["type"], event["data"]
        table["updated_at"] = event["at"]
        if kind.startswith("seat_"):
            others = [seat for seat in table["seats"] if seat["number"] != data["seat"]["number"]]
            table["seats"] = sorted(others + [data["seat"]] * (kind != "seat_freed"), key=lambda seat: seat["number"])
        elif kind in ("antes_paid", "pot_shared", "chips_rebought"):
            table["pot"] = data["pot"]
            for payment in data["payments"]:
                table["seats"][payment["seat"]]["chips"] = payment["chips"]
        elif kind == "turn_settled":
            table["seats"][data["turn"]["seat"]]["chips"] = data["turn"]["chips_after"]
            table |= {"pot": data["turn"]["pot_after"], "pack": data["pack"], "turn": None, "legal": {}}
        elif kind == "round_started":
            table |= {"round": data["round"], "dealer": data["dealer"]}
        elif kind == "match_ended":
            table |= {**data, "turn": None, "legal": {}}
        else:
            table |= data
    return table
