"""Each `match_` one is sent with `game`, once the change is stored and inside its transaction."""

from django.dispatch import Signal

match_started = Signal()
match_ended = Signal()
"""The match has finished or been abandoned. A table that is cancelled before its start sends nothing."""
match_voided = Signal()

cleaning_up = Signal()
"""Sent with `now`, outside any transaction. A receiver returns a filter for the tables that must not count as idle."""
