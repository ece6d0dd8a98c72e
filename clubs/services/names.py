"""Keeps each person's alias unique in its scope, and on their seats there.

A number is stored and not worked out afresh, so that "Maya (2)" does not become "Maya" when the other one is removed.
Call each function with the account locked, and its open tables too unless it is new to the scope.
"""

from collections.abc import Iterable
from typing import Any

from accounts.models import User
from accounts.services import remember_name
from accounts.text import folded
from clubs.models import Alias
from clubs.selectors.names import numbered, seats_in, with_suffix
from games.models.game import without_suffix
from games.services.change import changing
from games.services.lobby import admission
from inbetween_api.db import database

_LETTERS_NEVER_CUT = 12
"""So many of a name's folded letters are the same, whatever number is put after it."""


def admit(scope: str, user: User) -> None:
    """Someone who has been there before has their alias again."""
    if not Alias.objects.filter(scope=scope, user=user).exists():
        _lock([scope])
        _name(Alias(scope=scope, user=user), user)


def choose(scope: str, user: User, chosen: str) -> None:
    _lock([scope])
    alias = Alias.objects.get(scope=scope, user=user)
    earlier, alias.chosen, alias.name = alias.name, chosen, ""
    remember_name(user.id, chosen)
    _name(alias, user)
    _put_on_seats(alias, user, in_place_of=[earlier])


def release(scope: str, user: User) -> None:
    """Someone has left. Their name is free again, unless it is in the history."""
    if not seats_in(scope, user.id).exists():
        Alias.objects.filter(scope=scope, user=user).delete()


def follow_account(*, user: User, **_: Any) -> None:
    aliases = list(Alias.objects.filter(user=user))
    _lock(alias.scope for alias in aliases)
    for alias in aliases:
        _rename(alias, user)


def bring_guest_along(*, user: User, guest: User, **_: Any) -> None:
    """`games` has moved the seats by now. Where the account has an alias already, that stays."""
    aliases = list(Alias.objects.filter(user=guest))
    _lock(alias.scope for alias in aliases)
    for brought in aliases:
        release(brought.scope, guest)
        if own := Alias.objects.filter(scope=brought.scope, user=user).first():
            _put_on_seats(own, user, in_place_of=[brought.name])
        else:
            _rename(Alias(scope=brought.scope, user=user, chosen=brought.chosen, name=brought.name), user)


def hand_over(scope: str, former: User, user: User) -> None:
    """`user` has taken the other's seats, and now takes their name."""
    _lock([scope])
    aliases = Alias.objects.filter(scope=scope, user__in=(former, user))
    earlier, taken = list(aliases.values_list("name", flat=True)), aliases.get(user=former)
    aliases.delete()
    chosen = "" if former.name_locked else taken.chosen
    taken.user, taken.chosen = user, chosen or ("" if former.name_is_made_up else former.name)
    _name(taken, user)
    _put_on_seats(taken, user, in_place_of=earlier)
    if seats_in(scope, former.id).exists():
        # Where both played, it keeps its result, which must not follow whatever the account is called later.
        _name(kept := Alias(scope=scope, user=former, chosen=taken.chosen), former)
        _put_on_seats(kept, former, in_place_of=earlier)


def erase(*, user: User, **_: Any) -> None:
    Alias.objects.filter(user=user).delete()


def _lock(scopes: Iterable[str]) -> None:
    database.lock_names(*(f"names in {scope}" for scope in scopes))


def _rename(alias: Alias, user: User) -> None:
    earlier = alias.name
    _name(alias, user)
    _put_on_seats(alias, user, in_place_of=[earlier])


def _name(alias: Alias, user: User) -> None:
    # The caller's copy of the account may be older than its lock.
    user.refresh_from_db(fields=["name", "name_locked"])
    wanted = user.name if user.name_locked else alias.chosen or user.name
    alike = Alias.objects.filter(scope=alias.scope, folded_name__startswith=folded(wanted)[:_LETTERS_NEVER_CUT])
    taken = set(alike.exclude(user=user).values_list("folded_name", flat=True))
    suffix = alias.name.removeprefix(without_suffix(alias.name))
    if alias.name != with_suffix(wanted, suffix) or folded(alias.name) in taken:
        alias.name = numbered(wanted, taken)
    alias.save()


def _put_on_seats(alias: Alias, user: User, *, in_place_of: list[str]) -> None:
    """A seat that was given some other name, for one table, keeps it."""
    own_name = "" if alias.name == user.name else alias.name
    seats = seats_in(alias.scope, user.id).filter(own_name__in=["", *in_place_of]).exclude(own_name=own_name)
    seats.exclude(outcome=None).update(own_name=own_name, folded_name=folded(own_name))
    for table_id, seat_id in list(seats.values_list("table", "id")):
        with changing(table_id) as change:
            for seat in change.game.seats:
                if seat.id == seat_id:
                    admission.rename_seat(change, seat, own_name)
