"""A player of your own. Measure it, then let the same function play a match on a server:

python manage.py simulate --players examples.own_player:decide hard hard hard
python -m examples.own_player http://127.0.0.1:8000
"""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

Json = dict[str, Any]
WIDE_ENOUGH = 8


def decide(table: Json) -> Json:
    """Stakes the most on a wide spread, and otherwise as little as it can."""
    legal, is_wide = table["legal"], (table["turn"]["spread"] or 0) >= WIDE_ENOUGH
    if "deal" in legal:
        return {"action": "deal", "wager": legal["deal"].get("min")}
    if "call_ace" in legal:
        return {"action": "call_ace", "ace": "low"}
    if "stand" in legal:
        raises = is_wide and "raise" in legal
        return {"action": "raise", "amount": legal["raise"]["max"]} if raises else {"action": "stand"}
    if "pass" in legal and not (is_wide and "bet" in legal):
        return {"action": "pass"}
    direction = "higher" if legal["bet"]["needs_direction"] else None
    return {"action": "bet", "amount": legal["bet"]["max" if is_wide else "min"], "direction": direction}


def play(site: str) -> Json:
    headers = {"Content-Type": "application/json"}

    def post(path: str, body: Json) -> Any:
        with urlopen(Request(f"{site}/api/v1/{path}", json.dumps(body).encode(), headers)) as answer:
            return json.load(answer)

    headers["Authorization"] = f"Bearer {post('auth/guest/', {})['token']}"
    table: Json = post("tables/", {"start": True, "difficulty": "hard"})
    while table["status"] == "playing":
        move = decide(table)
        table = post(f"tables/{table['id']}/{move.pop('action').replace('_', '-')}/", move)["table"]
    return table


if __name__ == "__main__":
    print(json.dumps(play(sys.argv[1].rstrip("/"))["result"]))
