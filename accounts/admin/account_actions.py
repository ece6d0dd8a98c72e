"""What staff can do to an account, from its page or to many from the list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from accounts import services
from accounts.models import User

_LEAVING = "They leave their open tables, which cannot be undone. Leaving a match that counts is a loss."


class AccountAction(NamedTuple):
    label: str
    done: str
    permission: str
    service: Callable[..., None]
    applies_to: Callable[[User], bool]
    consequences: tuple[str, ...]
    needs_reason: bool = False
    asks_in_the_list: bool = True
    may_be_ones_own: bool = False


ACCOUNT_ACTIONS = {
    "deactivate": AccountAction(
        "Deactivate",
        "Deactivated.",
        "deactivate_user",
        services.deactivate,
        lambda user: user.is_active,
        (
            "Their tokens and streams end, and they go off the leaderboard. Their name and history stay.",
            _LEAVING,
            "A registered account or an app's can be reactivated. A guest has no password, so it can never come back.",
        ),
    ),
    "reactivate": AccountAction(
        "Reactivate",
        "Reactivated.",
        "deactivate_user",
        services.reactivate,
        lambda user: not user.is_active and not user.is_guest,
        ("They can sign in again, with their record as it was. Their old tokens and seats do not come back.",),
        asks_in_the_list=False,
    ),
    "erase": AccountAction(
        "Erase",
        "Erased.",
        "erase_user",
        services.delete_account,
        lambda user: not user.is_erased,
        (
            "This is the same as their deleting the account, and it cannot be undone. They can never sign in again.",
            "Every name that they went by is wiped, from seats too, and from staff's notes on them or their tables."
            " In other players' history they become “Deleted player”, and the matches stay whole.",
            _LEAVING,
        ),
        needs_reason=True,
    ),
    "unlist": AccountAction(
        "Take off the leaderboard",
        "Taken off the leaderboard.",
        "change_user",
        partial(services.set_on_leaderboard, on_leaderboard=False),
        lambda user: user.on_leaderboard and user.is_active,
        ("Those below move up. Records and ratings stay as they are, and a player can put themselves back.",),
        may_be_ones_own=True,
    ),
    "relist": AccountAction(
        "Put back on the leaderboard",
        "Put back on the leaderboard.",
        "change_user",
        partial(services.set_on_leaderboard, on_leaderboard=True),
        lambda user: not user.on_leaderboard and user.is_active,
        ("Anyone can then see their name and record. They may have chosen to stay off it: see the staff log.",),
        may_be_ones_own=True,
    ),
}
