"""Each is sent with `game`, once the change is stored and inside its transaction. docs/extending.md has an example."""

from django.dispatch import Signal

match_started = Signal()
match_ended = Signal()
"""The match has finished or been abandoned. A table that is cancelled before its start sends nothing."""
match_voided = Signal()
