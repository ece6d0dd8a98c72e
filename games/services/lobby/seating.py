"""Steps on a locked table that several services share: seats, seeds, the start and the close."""

from bisect import insort
from itertools import count
from uuid import UUID

from django.db.models import Max

from accounts.models import User
from accounts.services import remember_name
from accounts.text import folded
from games import policy
from games.engine.moves import Move
from games.models import Arrival, Departure, FormerSeat, NoticeType, Seat, SeatKind, Status
from games.selectors import series, snapshot
from games.selectors.starting import absent_seats, require_playable
from games.selectors.tables import was_made_by_staff
from games.services import consent
from games.services.change import Change
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say

MOST_SEEDS_AN_ACCOUNT = 3
MOST_SEEDS_A_TABLE = 100


def seat_player(
    change: Change, user: User, *, name: str | None = None, number: int | None = None, arrival: str = Arrival.CHOSEN
) -> None:
    require_unseated(change, user)
    if change.table.host_id is None and change.game.series.has_host:
        set_host(change, user.id)
    add_seat(change, SeatKind.PLAYER, user=user, name=name or "", number=number, arrival=arrival)


def require_unseated(change: Change, user: User) -> None:
    if change.game.player_seat_of(user.id):
        raise Problem("already_seated", say("You already have a seat at this table."))


def seat_computer(
    change: Change, *, name: str | None = None, difficulty: str | None = None, arrival: str = Arrival.CHOSEN
) -> None:
    name = name or _unused_name(change, "Computer")
    add_seat(change, SeatKind.BOT, name=name, difficulty=difficulty or change.table.difficulty, arrival=arrival)


def seat_local(change: Change, user: User, *, name: str | None = None) -> None:
    """Anyone may bring back a person who has played on their device. Only the host may add a new one."""
    absent = series.absent_sharers(change.game, user)
    person = next((seat.person for seat in absent if folded(seat.own_name) == folded(name or "")), None)
    if person is None:
        change.require_host(user)
        person = series.sharers_in(change.game).aggregate(last=Max("person", default=0))["last"] + 1
    else:
        change.require_waiting()
        make_room(change)
    add_seat(change, SeatKind.LOCAL, user=user, name=name or _unused_name(change, "Friend"), person=person)


def make_room(change: Change, number: int | None = None) -> None:
    """For someone who is expected. Only a computer that filled a seat gives way."""
    seats = change.game.seats
    if number is None:
        in_the_way = [seat for seat in seats if seat.arrival == Arrival.FILLER and change.game.is_full][:1]
    else:
        in_the_way = [seat for seat in seats if seat.number == number]
    if any(seat.arrival != Arrival.FILLER for seat in in_the_way):
        raise Problem("table_full", say("Seat {number} is taken. Choose another.", number=number))
    if in_the_way:
        free_seats(change, in_the_way)


def add_seat(
    change: Change,
    kind: str,
    *,
    name: str,
    user: User | None = None,
    difficulty: str | None = None,
    number: int | None = None,
    person: int | None = None,
    arrival: str = Arrival.CHOSEN,
) -> None:
    """Add a seat at `number`, which must be free, or else at the lowest free number."""
    change.require_waiting()
    game = change.game
    if game.is_full:
        raise Problem("table_full", say("All {count} seats are taken.", count=len(game.seats)))
    if number is None:
        taken = {seat.number for seat in game.seats}
        number = next(number for number in count() if number not in taken)
    if user and kind == SeatKind.PLAYER:
        name = name or policy.name_for(game, user)
    seat = Seat.objects.create(
        table_id=change.table.id,
        number=number,
        kind=kind,
        user=user,
        person=person,
        own_name=name,
        difficulty=difficulty,
        arrival=arrival,
        confirmed=arrival != Arrival.KEPT,
    )
    insort(game.seats, seat, key=lambda each: each.number)
    game.tell_names_apart()
    change.journal.announce_seat("seat_taken", seat)


def free_seats(change: Change, seats: list[Seat], why: Departure = Departure.LEFT) -> None:
    """Before the start the seats become free. During a match they stay, as `left`."""
    if change.table.status != Status.WAITING:
        change.play(Move("leave", seats=tuple(seat.number for seat in seats)))
        return
    Seat.objects.filter(id__in=[seat.id for seat in seats]).delete()
    for seat in seats:
        if seat.user_id:
            facts = {"why": Departure.REMOVED if seat.was_removed else why, "invite_code": change.table.invite_code}
            FormerSeat.objects.update_or_create(user_id=seat.user_id, table_id=change.table.id, defaults=facts)
        remember_name(seat.user_id, seat.own_name)
        change.game.seats.remove(seat)
        change.journal.announce_seat("seat_freed", seat)
    change.journal.announce_namesakes()
    if not any(seat.arrival == Arrival.QUICK_MATCH for seat in change.game.seats):
        cancel_countdown(change)


def depart(change: Change, user_id: UUID) -> None:
    """Free all an account's seats. If it is the host, pass that role to another player.

    If there is none, a waiting table is abandoned, unless staff made it: that one is left with no host.
    """
    game, table = change.game, change.table
    if table.host_id == user_id:
        heirs = [s for s in game.seats if s.user_id not in (None, user_id) and not game.has_left(s)]
        if heirs:
            set_host(change, max(heirs, key=lambda heir: heir.confirmed).user_id)
    if seats := game.seats_held_by(user_id):
        free_seats(change, seats)
    if table.host_id == user_id and table.status == Status.WAITING:
        if was_made_by_staff(table):
            set_host(change, None)
        else:
            abandon(change)


def drop_unconfirmed(change: Change, caller: User, *, replace: bool = False) -> None:
    """Free the seats of those who are absent from a rematch, or give them to computers. The caller replaces a host."""
    absent = absent_seats(change.game)
    if any(seat.user_id == change.table.host_id for seat in absent):
        set_host(change, caller.id)
    free_seats(change, absent, why := Departure.STARTED_WITHOUT)
    change.journal.notify(NoticeType.REMOVED, *dict.fromkeys(s.user_id for s in absent if s.user_id), reason=why)
    for _ in absent if replace else ():
        seat_computer(change, arrival=Arrival.FILLER)


def require_a_host(change: Change) -> None:
    if not change.game.series.has_host:
        raise Problem("illegal_action", say("This table has no host: the app that made it will start the match."))


def set_host(change: Change, user_id: UUID | None) -> None:
    hosts = (change.table.host_id, user_id)
    change.table.host_id = user_id
    change.journal.announce_fields(host=user_id)
    consent.set_host_confirmed(change, all(seat.confirmed for seat in change.game.seats_held_by(user_id)))
    for seat in filter(None, map(change.game.player_seat_of, hosts)):
        change.journal.announce_seat("seat_changed", seat)


def add_seed(change: Change, user: User, seed: str | None) -> None:
    if seed is None:
        return
    change.require_waiting()
    seeds = change.table.seeds
    if sum(account == user.id.hex for _, account in seeds) >= MOST_SEEDS_AN_ACCOUNT:
        raise invalid(
            {"client_seed": say("An account may add at most {count} seeds to a table.", count=MOST_SEEDS_AN_ACCOUNT)}
        )
    if len(seeds) >= MOST_SEEDS_A_TABLE:
        raise invalid({"client_seed": say("A table takes at most {count} seeds.", count=MOST_SEEDS_A_TABLE)})
    change.table.seeds = [*seeds, [seed, user.id.hex]]
    change.journal.announce_fields(fairness=snapshot.fairness_document(change.table))


def close_gaps(change: Change) -> None:
    for number, seat in enumerate(change.game.seats):
        if seat.number != number:
            change.journal.announce_seat("seat_freed", seat)
            seat.number = number
            # At once, since the next seat may take the number that this one had.
            seat.save(update_fields=["number"])
            change.journal.announce_seat("seat_taken", seat)


def start(change: Change, *, fill_with_bots: bool = True) -> None:
    change.require_waiting()
    game, table = change.game, change.table
    while fill_with_bots and not game.is_full:
        seat_computer(change, arrival=Arrival.FILLER)
    people = [seat.kind != SeatKind.BOT for seat in game.seats]
    require_playable(table, people)
    if not game.is_full:
        first_seat = sum(seat.number < table.rules["first_seat"] for seat in game.seats) % len(game.seats)
        close_gaps(change)
        table.seats_offered = table.rules["seats"]
        table.rules = table.rules | {"seats": len(game.seats), "first_seat": first_seat}
        table.has_standard_rules = False
        change.journal.announce_fields(rules=table.ordered_rules())
    cancel_countdown(change)
    consent.stop_hurrying_host(change)
    table.started_at = change.now
    for seat in game.seats:
        seat.started_at = change.now
    change.start_match(people)


def start_if_ready(change: Change) -> None:
    """A quick match starts as soon as it is full."""
    if change.table.starts_at and change.game.is_full:
        start(change)


def cancel_countdown(change: Change) -> None:
    if change.table.starts_at:
        change.table.starts_at = None
        change.journal.announce_fields(starts_at=None)


def abandon(change: Change) -> None:
    if change.table.status != Status.WAITING:
        change.play(Move("abandon"))
        return
    cancel_countdown(change)
    consent.stop_hurrying_host(change)
    for seat in change.game.seats:
        seat.outcome = "abandoned"
    change.table.status = Status.ABANDONED
    change.journal.announce_end()


def _unused_name(change: Change, word: str) -> str:
    names = {seat.name for seat in change.game.seats}
    return next(name for number in count(1) if (name := f"{word} {number}") not in names)
