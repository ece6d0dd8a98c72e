"""Each is sent with `club_id`, inside the transaction that makes the change."""

from django.dispatch import Signal

members_changed = Signal()
"""Someone has joined or left the club, or has another role."""
code_replaced = Signal()
"""Every link to the club's tournaments has stopped working."""
