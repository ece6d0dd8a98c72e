from typing import Any

from accounts.models import User
from games.services.ranking import update_standings


def relist(*, user: User, **_: Any) -> None:
    """Put the account's standings on or off the leaderboard, to match the account."""
    update_standings(refresh=[user.id])
