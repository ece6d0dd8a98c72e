"""Creating, changing, starting and cancelling tables."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Protocol, TypedDict, Unpack
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from accounts.services import lock_account
from games import policy
from games.engine.options import DASHAIN, PRESETS
from games.engine.rules import InvalidRulesError, Rules, resolve_rules
from games.models import Table
from games.models.game import Game
from games.selectors import snapshot
from games.selectors.access import has_a_leaver_with_the_code, not_host, require_may_create, unused_invite_code
from games.selectors.tables import suits_quick_match
from games.services import consent
from games.services.change import Change, changing
from games.services.lobby import admission, seating
from games.services.lobby.quota import require_room_for_a_table
from inbetween_api.db import transactions
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say

PUBLIC_TURN_SECONDS = 60


class Settings(TypedDict, total=False):
    name: str | None
    preset: str
    rules: dict[str, Any]
    visibility: str
    difficulty: str
    auto_deal: bool
    turn_seconds: int | None
    hints: bool
    quick_match: bool
    stacked_cards: list[str]


def create_table(*, host: User | None, sit: bool = True, start: bool = False, **settings: Unpack[Settings]) -> Change:
    """A table made by staff has no host until its first player sits down."""
    with transactions.write_transaction():
        if host:
            lock_account(host)
            require_may_create(host)
            require_room_for_a_table(host)
        with new_table(host, settings) as change:
            if host and sit:
                seating.seat_player(change, host)
            if start:
                seating.start(change)
    return change


@contextmanager
def new_table(
    host: User | None, settings: Settings, now: datetime | None = None, *, columns: Mapping[str, Any] | None = None
) -> Iterator[Change]:
    """Create a table, inside the caller's write transaction. Nobody else can see it yet, so it needs no lock."""
    now = now or timezone.now()
    table = Table(host=host, preset=DASHAIN.name, rules={}, created_at=now, updated_at=now, **(columns or {}))
    _apply_settings(table, settings)
    table.invite_code = unused_invite_code()
    table.save(force_insert=True)
    change = Change(Game(table, [], series=table.in_series), now)
    change.journal.announce("table_created", snapshot.common_table(change.game))
    yield change
    change.finish()


def change_settings(
    *, table_id: UUID, user: User, sit: bool | None = None, start: bool = False, **settings: Unpack[Settings]
) -> Change:
    with changing(table_id, as_user=user, locking=user) as change:
        change.require_host(user)
        change.require_waiting()
        consent.confirm(change, user.id)
        if change.game.series.name_locked and settings.get("name", change.table.name) != change.table.name:
            raise Problem("permission_denied", say("Staff have set this table's name, so you cannot change it."))
        own_seat = change.game.player_seat_of(user.id)
        if sit is False and own_seat:
            seating.free_seats(change, [own_seat])
        update_settings(change, settings)
        if sit and not own_seat:
            admission.admit(change, user, invited=False)
        if start:
            seating.start(change)
    return change


def update_settings(change: Change, settings: Settings) -> None:
    """Apply new settings to a waiting table that is already locked."""
    game, table = change.game, change.table
    before, stacked_before = dict(snapshot.settings_document(table)), table.stacked_cards
    _apply_settings(table, settings)
    if table.rules["seats"] < len(game.seats):
        raise invalid(
            {
                "rules/seats": say(
                    "{count} seats are taken. Free some before choosing fewer seats.", count=len(game.seats)
                )
            }
        )
    changed = {name: value for name, value in snapshot.settings_document(table).items() if value != before[name]}
    if changed or table.stacked_cards != stacked_before:
        change.journal.announce("table_changed", changed or {"scripted": True})
    if any(seat.number >= table.rules["seats"] for seat in game.seats):
        seating.close_gaps(change)
    if changed.get("visibility") == "private":
        # The host may have shared the code, so replace it only if someone who has left knows it.
        admission.close_earlier_ways_in(change, new_code=has_a_leaver_with_the_code(game))
    if not suits_quick_match(table):
        seating.cancel_countdown(change)


def add_seed(*, table_id: UUID, user: User, client_seed: str) -> Change:
    with changing(table_id, as_user=user) as change:
        if not change.game.is_member(user):
            raise Problem("not_seated", say("Take a seat before adding a seed."))
        seating.add_seed(change, user, client_seed)
    return change


def start_table(
    *,
    table_id: UUID,
    user: User,
    fill_with_bots: bool = True,
    client_seed: str | None = None,
    drop_unconfirmed: bool = False,
    replace_unconfirmed: bool = False,
) -> Change:
    with changing(table_id, as_user=user) as change:
        if not policy.may_start(change.game, user):
            raise not_host()
        change.require_waiting()
        consent.confirm(change, user.id)
        if drop_unconfirmed or replace_unconfirmed:
            seating.drop_unconfirmed(change, user, replace=replace_unconfirmed)
        seating.add_seed(change, user, client_seed)
        seating.start(change, fill_with_bots=fill_with_bots)
    return change


def hurry_host(*, table_id: UUID, user: User) -> Change:
    """Give the host a deadline to respond, so that an absent host cannot keep the others from starting."""
    with changing(table_id, as_user=user) as change:
        if change.game.is_host(user):
            raise Problem("illegal_action", say("You are the host, so you can start the match yourself."))
        if not change.game.is_member(user):
            raise Problem("not_seated", say("You have no seat at this table."))
        change.require_waiting()
        seating.require_a_host(change)
        consent.confirm(change, user.id)
        consent.hurry_host(change)
    return change


def cancel_table(*, table_id: UUID, user: User) -> None:
    with changing(table_id, as_user=user) as change:
        change.require_host(user)
        change.require_waiting()
        seating.abandon(change)


class HasRules(Protocol):
    """A table, or something in an app that holds rules for its tables."""

    @property
    def preset(self) -> str: ...
    @property
    def rules(self) -> Mapping[str, Any]: ...
    def ordered_rules(self) -> dict[str, Any]: ...


def checked_rules(current: HasRules | None, preset: str, overrides: dict[str, Any]) -> Rules:
    """Overrides apply to the current rules, or to the defaults of a new preset.

    A fault is refused as one in the request's `rules`.
    """
    kept = current.ordered_rules() if current and current.rules and current.preset == preset else {}
    try:
        return resolve_rules(preset, kept | overrides)
    except InvalidRulesError as error:
        raise invalid({f"rules/{option}": fault for option, fault in error.faults.items()}) from None


def _apply_settings(table: Table, settings: Settings) -> None:
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"A table has no setting called {min(unknown)}.")
    preset = PRESETS[settings.get("preset", table.preset)]
    rules = checked_rules(table, preset.name, settings.get("rules", {}))
    turns_public = settings.get("visibility") == "public" and table.visibility != "public"
    if turns_public and table.turn_seconds is None:
        table.turn_seconds = PUBLIC_TURN_SECONDS
    name = settings.get("name", "" if table.name == table.preset_title else table.name)
    for field, value in settings.items():
        setattr(table, field, value)
    if table.visibility == "public":
        # Any stranger who sits down is shown its code, and may be carried over to its rematches.
        table.shows_series_from = table.place_in_series
    table.name, table.rules = name or preset.title, rules.options()
    table.has_standard_rules = table.rules == preset.defaults
    if table.stacked_cards and table.visibility == "public":
        raise invalid({"stacked_cards": say("A table with stacked_cards cannot have visibility public.")})
    for card, copies in Counter(table.stacked_cards).most_common(1):
        if copies > rules.decks:
            raise invalid(
                {
                    "stacked_cards": say(
                        "{card} is stacked {count} times, but decks is {decks}.",
                        card=card,
                        count=copies,
                        decks=rules.decks,
                    )
                }
            )
