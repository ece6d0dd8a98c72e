"""Each is sent with `club_id`, inside the transaction that makes the change."""

from django.dispatch import Signal

members_changed = Signal()
"""Someone has joined or left the club, or has another role or name."""
code_replaced = Signal()
"""Every link to the club's tournaments has stopped working."""
member_left = Signal()
"""Also sent with `user`, whose account and open tables are locked."""
removed_by_erasing = Signal()
"""Also sent with `user`, who was added by name and is locked. The club keeps no record of such a removal."""
card_claimed = Signal()
"""Also sent with `user`, who takes the place of `former`. A receiver may refuse by raising a `Problem`."""
