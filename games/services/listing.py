"""Keeps an account's standings on or off the leaderboard, as the account itself is."""

from typing import Any

from accounts.models import User
from games.models import Seat, Standing, storage


def relist(*, user: User, **_: Any) -> None:
    """The account is locked. With its tables locked too, no match can add a standing that this would miss."""
    for table_id in sorted(set(Seat.objects.filter(user=user, outcome=None).values_list("table", flat=True))):
        storage.lock_game(table_id)
    listed = User.objects.filter(id=user.id, is_active=True, on_leaderboard=True).exists()
    Standing.objects.filter(user=user).exclude(listed=listed).update(listed=listed)
