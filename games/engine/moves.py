"""Everything that can happen to a match, and the ways in which the engine refuses it."""

from typing import Literal, NamedTuple, Never, NoReturn, get_args

from typing_extensions import TypeIs

from inbetween_api.sentences import Sentence, joined, phrase, say

DecisionAction = Literal["deal", "call_ace", "bet", "pass", "raise", "stand"]
"""The actions that the player on turn can choose."""

TableAction = Literal[
    "auto_deal", "time_out", "play_default", "vote", "leave", "return", "abandon", "hurried_out", "take_over"
]
"""`time_out` plays one default decision, `play_default` the rest of the turn. `hurried_out` also sets `away`."""

Action = Literal[DecisionAction, TableAction]
AceCall = Literal["high", "low"]
Direction = Literal["higher", "lower"]

DECISIONS: tuple[DecisionAction, ...] = get_args(DecisionAction)
TABLE_ACTIONS: tuple[TableAction, ...] = get_args(TableAction)


def is_table_action(action: Action) -> TypeIs[TableAction]:
    return action in TABLE_ACTIONS


class Move(NamedTuple):
    action: Action
    amount: int | None = None
    """The bet, the raise, or the wager of a Red Dog deal."""
    ace: AceCall | None = None
    direction: Direction | None = None
    post_bet: int | None = None
    seats: tuple[int, ...] = ()
    """The seats that vote, leave or return, or the computer's seat that a person takes over."""
    agree: bool | None = None


class RefusedError(Exception):
    """The move is against the rules. The message tells the player what to do instead."""

    @property
    def sentence(self) -> str:
        """The message, in a form that can still be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], Sentence) else str(self)


class IllegalActionError(RefusedError):
    pass


class BadArgumentError(RefusedError):
    def __init__(self, argument: str, message: str) -> None:
        super().__init__(message)
        self.argument = argument


class OutOfRangeError(RefusedError):
    def __init__(self, argument: str, least: int, most: int, step: int = 1) -> None:
        """`step` is given if the amount was off it."""
        allowed = _range_of(argument, least, most)
        super().__init__(joined([say("Bets go in multiples of {step}.", step=step), allowed]) if step > 1 else allowed)
        self.argument, self.least, self.most = argument, least, most


def _range_of(argument: str, least: int, most: int) -> str:
    stake = say("side bet") if argument == "post_bet" else phrase(argument)
    if not most:
        return say("There is no room for a {stake} here.", stake=stake)
    if least == most:
        return say("The {stake} must be exactly {least}.", stake=stake, least=least)
    return say("The {stake} must be from {least} to {most}.", stake=stake, least=least, most=most)


def refuse_unknown(action: Never) -> NoReturn:
    """The last case of a `match` on actions. mypy reports an unhandled action; at run time it is refused."""
    raise IllegalActionError(say("There is no move called {action}.", action=action))
