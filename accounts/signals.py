"""Sent with `user`, inside the transaction that makes the change, so that other apps can follow it."""

from django.dispatch import Signal

account_renamed = Signal()
"""Also sent with `old_name`."""
account_closed = Signal()
account_erased = Signal()
"""Also sent with `names`: those that the account and its seats went by."""
account_listing_changed = Signal()
"""It has gone off the leaderboard or come back, by choice or by being closed or reopened."""
account_merged = Signal()
"""Also sent with `guest`, whose play is to become the account's. A receiver may refuse with a `Problem`."""
account_locked = Signal()
"""Sent before the account is renamed, closed, erased or merged into another, so that receivers can take their locks.

Also sent with `with_history`, which is true if the change will reach finished matches too.
"""
