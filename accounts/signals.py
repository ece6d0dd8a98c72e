"""Signals about accounts, for other apps. Each is sent with `user`, inside the transaction that makes the change."""

from django.dispatch import Signal

account_renamed = Signal()
"""Also sent with `old_name`."""
account_renamed_everywhere = Signal()
"""The person wants the account's name used wherever they have been going by another."""
account_closed = Signal()
account_erased = Signal()
"""Also sent with `names`: every name that the account and its seats have had."""
account_listing_changed = Signal()
"""The account has left or rejoined the leaderboard, by choice or because it was closed or reopened."""
account_merged = Signal()
"""Also sent with `guest`, whose seats and matches move to the account. A receiver may refuse by raising a `Problem`."""
account_locked = Signal()
"""Sent before the account is renamed, closed, erased or merged into another, so that receivers can take their locks.

Also sent with `with_history`, which is true if the change also affects finished matches.
"""
