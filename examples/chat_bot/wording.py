"""The table in words, and commands as moves. All of it comes from what the API sends; none of it from the rules."""

from inbetween_client import Json

HELP = (
    "Say !new (or !new red_dog), then !join and !start."
    " In a match, !table shows whose turn it is, and !web sends you a link to play in a browser."
)
_AMOUNT_FIELDS = {"deal": "wager", "bet": "amount", "raise": "amount"}
_CHOICE_FIELDS = {"call_ace": "ace", "bet": "direction"}
MOVES = ("deal", "call_ace", "bet", "pass", "raise", "stand")


def move_body(action: str, words: list[str]) -> Json:
    """`!bet 5 higher` gives an amount and a choice. The API checks both."""
    fields = [names[action] for names in (_AMOUNT_FIELDS, _CHOICE_FIELDS) if action in names]
    return dict(zip(fields, words, strict=False))


def prompt(table: Json) -> str:
    turn = table["turn"]
    seat, posts = table["seats"][turn["seat"]], " and ".join(turn["posts"] or ()) or "no cards yet"
    offers = " or ".join(_offer(action, limits) for action, limits in table["legal"].items())
    return f"@{seat['name']}, turn {turn['number']}: {posts}. You have {seat['chips']}. Say {offers}"


def _offer(action: str, limits: Json) -> str:
    amount = f" {limits['min']}..{limits['max']}" if "min" in limits else ""
    amount += f" in {limits['step']}s" if limits.get("step", 1) > 1 else ""
    choice = " high/low" if action == "call_ace" else " higher/lower" if limits.get("needs_direction") else ""
    return f"!{action}{amount}{choice}"


def settled_turns(answer: Json) -> list[str]:
    names = [seat["name"] for seat in answer["table"]["seats"]]
    turns = [event["data"]["turn"] for event in answer["events"] if event["type"] == "turn_settled"]
    return [
        f"{names[turn['seat']]}: {' '.join(filter(None, [*(turn['posts'] or ()), turn['third']]))},"
        f" {turn['outcome'].replace('_', ' ')} ({turn['net']:+})"
        for turn in turns
    ]


def result(table: Json) -> str:
    winners = " and ".join(table["seats"][number]["name"] for number in table["result"]["winners"])
    return f"The match is over. {winners or 'Nobody'} won."
