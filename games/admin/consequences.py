"""What a confirmation says will follow, at this table as it stands."""

from collections.abc import Callable

from django.template.defaultfilters import pluralize

from games.admin import words
from games.models import Seat, SeatKind, Status
from games.models.game import Game
from games.selectors import rating, snapshot

_FOR_GOOD = "This cannot be undone."

in_apps: list[Callable[[Game, str], str | None]] = []
"""Each is given the name of an action, and says what that does in the app that keeps the table, if it is its own."""


def _in_its_app(game: Game, action: str) -> list[str]:
    return list(filter(None, (words_for(game, action) for words_for in in_apps)))


def _people(game: Game) -> str:
    return words.listed(seat.name for seat in game.seats if seat.kind != SeatKind.BOT and not game.has_left(seat))


def _free_seats(game: Game) -> int:
    return int(game.table.rules["seats"]) - len(game.seats)


def of_a_computer(game: Game) -> list[str]:
    fills_a_quick_match = game.table.starts_at and _free_seats(game) == 1
    starts = " That fills this quick match, so it starts at once." if fills_a_quick_match else ""
    return [
        f"It takes a free seat, of which there {pluralize(_free_seats(game), 'is,are')} {_free_seats(game)}.{starts}"
    ]


def of_starting(game: Game) -> list[str]:
    free, unconfirmed = _free_seats(game), words.listed(seat.name for seat in game.seats if not seat.confirmed)
    nobody = "Nobody is seated, so computers will play the whole match, and it will be over at once."
    sentences = (
        f"{_people(game)} will play." if _people(game) else nobody,
        free and f"{free} seat{pluralize(free, ' is,s are')} empty. Unless computers fill in, it starts with fewer.",
        unconfirmed and f"Not confirmed, and so not counted unless they come: {unconfirmed}.",
        "Once it starts, the rules and the seats are fixed.",
    )
    return [str(sentence) for sentence in sentences if sentence]


def of_pausing(game: Game) -> list[str]:
    return ["Nobody can move, and the clock stops, until staff resume it."]


def of_resuming(game: Game) -> list[str]:
    return [f"{_open_turn(game)} Any clock starts afresh.", *_in_its_app(game, "resume")]


def _open_turn(game: Game) -> str:
    assert game.match
    turn = snapshot.open_turn_document(game.table, game.match)
    return f"It is turn {turn['number']}: {words.decision(game, turn)}."


def of_the_default_move(game: Game) -> list[str]:
    assert game.match
    name = game.seats[game.match.open_turn.seat].name
    how = "with a pass if the rules allow one, and otherwise the smallest stake"
    return [f"{_open_turn(game)} The rest of that turn will be played for {name}, {how}.", _FOR_GOOD]


def of_a_removal(game: Game) -> list[str]:
    shut_out = "They are shut out of this table and its rematches, unless the host lets them back."
    if game.series.invites_open:
        shut_out += " Removing a person with an account also replaces the invite code. Everyone else stays."
    if game.table.status == Status.WAITING:
        return [
            shut_out,
            "The match has not started, so their record is untouched.",
            "Removing the only player closes a table that they made.",
        ]
    a_loss = "In a match that counts, a removal is a loss. If too few players remain, the match ends."
    return [a_loss, shut_out, _FOR_GOOD]


def removal_costs(game: Game, seat: Seat) -> str:
    will_count = rating.why_not_counted(game, by_its_app=True) == "not_over"
    if seat.kind != SeatKind.PLAYER or not seat.confirmed or not will_count:
        return "no record is touched"
    if not game.series.in_standings:
        return "a loss, if the app that keeps this table counts the match"
    return "a rated loss" if rating.weight_of(game, seat, if_it_left=True) else "a loss, but this one is not rated"


def of_abandoning(game: Game) -> list[str]:
    whose = f" for {_people(game)}" if _people(game) else ""
    if effects := _in_its_app(game, "abandon"):
        return [f"The table closes{whose}.", *effects, _FOR_GOOD]
    return [f"The table closes{whose} with no winner, and counts in nobody's record.", _FOR_GOOD]


def of_an_edit(game: Game) -> list[str]:
    return ["Those seated keep their seats and see the change at once. They are not asked to agree to it."]


def of_renaming_the_table(game: Game) -> list[str]:
    return [
        "Everyone sees the new name at once.",
        "The old one stays in the table's earlier events, and any rematch keeps its own.",
    ]


def of_renaming_a_seat(game: Game) -> list[str]:
    return [
        "The seat goes by the new name at this table, in its history too. Staff can still search for the old one.",
        "A rematch that is already arranged has a seat of its own to rename. So has the account, on its page.",
        "To stop the player from sitting down again under another name, lock the name on their account's page.",
    ]


def of_a_new_code(game: Game) -> list[str]:
    return [
        "The old code and link stop working, as do those of earlier matches in its series, and watchers are shut out.",
        "Those seated stay, and see the new code. If the table has had a rematch, the newest table gets it.",
    ]


def of_a_new_host(game: Game) -> list[str]:
    return [
        "The new host can start, change or cancel a waiting table, remove players from it, and replace its code.",
        "The old host keeps any seat, but loses those rights.",
    ]


def of_voiding(game: Game) -> list[str]:
    players = words.listed(seat.name for seat in game.seats if seat.kind == SeatKind.PLAYER)
    whose = f", for {players}," if players else ""
    return [
        f"The match comes out of every record and rating{whose} and out of its series' totals.",
        *_in_its_app(game, "void"),
        "Its turns, ledger and result stay whole, and it still verifies. Players see that it was voided, but not why.",
        _FOR_GOOD,
    ]
