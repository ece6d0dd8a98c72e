"""What staff can do to an account, from its page or to many from the list."""

from functools import partial

from accounts import services
from accounts.admin.actions import Action, always
from accounts.models import User

_LEAVING = "They leave their open tables, which cannot be undone. Leaving a match that counts is a loss."

ACCOUNT_ACTIONS: dict[str, Action[User]] = {
    "deactivate": Action(
        "Deactivate",
        "deactivate_user",
        services.deactivate,
        always(
            "Their tokens and streams end, and they go off the leaderboard. Their name and history stay.",
            _LEAVING,
            "A registered account or an app's can be reactivated. A guest has no password, so it can never come back.",
        ),
        "Deactivated.",
        applies_to=lambda user: user.is_active,
        in_lists=True,
    ),
    "reactivate": Action(
        "Reactivate",
        "deactivate_user",
        services.reactivate,
        always("They can sign in again, with their record as it was. Their old tokens and seats do not come back."),
        "Reactivated.",
        applies_to=lambda user: not user.is_active and not user.is_guest,
        in_lists=True,
    ),
    "erase": Action(
        "Erase",
        "erase_user",
        services.delete_account,
        always(
            "This is the same as their deleting the account, and it cannot be undone. They can never sign in again.",
            "Every name that they went by is wiped, from seats too, and from staff's notes on them or their tables."
            " In other players' history they become “Deleted player”, and the matches stay whole.",
            _LEAVING,
        ),
        "Erased.",
        applies_to=lambda user: not user.is_erased,
        needs_reason=True,
        in_lists=True,
    ),
    "unlist": Action(
        "Take off the leaderboard",
        "change_user",
        partial(services.set_on_leaderboard, on_leaderboard=False),
        always("Those below move up. Records and ratings stay as they are, and a player can put themselves back."),
        "Taken off the leaderboard.",
        applies_to=lambda user: user.on_leaderboard and user.is_active,
        in_lists=True,
    ),
    "relist": Action(
        "Put back on the leaderboard",
        "change_user",
        partial(services.set_on_leaderboard, on_leaderboard=True),
        always("Anyone can then see their name and record. They may have chosen to stay off it: see the staff log."),
        "Put back on the leaderboard.",
        applies_to=lambda user: not user.on_leaderboard and user.is_active,
        in_lists=True,
    ),
}
FOR_ONES_OWN_TOO = (ACCOUNT_ACTIONS["unlist"], ACCOUNT_ACTIONS["relist"])
