"""Sent with `user`, inside the transaction that makes the change, so that other apps can follow it."""

from django.dispatch import Signal

account_renamed = Signal()
account_closed = Signal()
account_erased = Signal()
