"""Everything that can happen to a match, and the ways in which the engine refuses it."""

from typing import NamedTuple

DECISIONS = ("deal", "call_ace", "bet", "pass", "raise", "stand")
"""What the seat on turn chooses between."""

TABLE_ACTIONS = ("auto_deal", "time_out", "play_default", "vote", "leave", "return", "abandon")
"""`time_out` plays one default decision; `play_default` plays the rest of the turn."""


class Move(NamedTuple):
    action: str
    amount: int | None = None
    """The bet, the raise, or the wager of a Red Dog deal."""
    ace: str | None = None
    direction: str | None = None
    post_bet: int | None = None
    seats: tuple[int, ...] = ()
    """Who votes, leaves or returns."""
    agree: bool | None = None


class RefusedError(Exception):
    """The move is against the rules. The message tells the player what to do instead."""


class IllegalActionError(RefusedError):
    pass


class BadArgumentError(RefusedError):
    def __init__(self, argument: str, message: str) -> None:
        super().__init__(message)
        self.argument = argument


class OutOfRangeError(RefusedError):
    def __init__(self, argument: str, least: int, most: int) -> None:
        allowed = f"exactly {least}" if least == most else f"from {least} to {most}"
        super().__init__(f"{argument} must be {allowed}.")
        self.argument, self.least, self.most = argument, least, most
