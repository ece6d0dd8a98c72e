"""What the seat on turn may do. `check_decision` validates against this same listing."""

from typing import Annotated, NotRequired, assert_never, get_args

from typing_extensions import Doc, TypedDict

from games.engine import payouts
from games.engine.cards import ACE_HIGH, rank_of, spread_between
from games.engine.moves import AceCall, BadArgumentError, Direction, IllegalActionError, Move, OutOfRangeError
from games.engine.state import Match
from inbetween_api.sentences import joined, phrase, say

ACE_CALLS: tuple[AceCall, ...] = get_args(AceCall)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
_AUTO_POT_POSTS = {2, ACE_HIGH}
_CANNOT = {
    "deal": say("You cannot deal now."),
    "call_ace": say("You cannot call an ace now."),
    "bet": say("You cannot bet now."),
    "pass": say("You cannot pass now."),
    "raise": say("You cannot raise now."),
    "stand": say("You cannot stand now."),
}
_MAY = {
    ("deal",): say("You may deal."),
    ("call_ace",): say("You may call an ace."),
    ("bet",): say("You may bet."),
    ("bet", "pass"): say("You may bet or pass."),
    ("raise", "stand"): say("You may raise or stand."),
    ("stand",): say("You may stand."),
}
_TAKES_NO_AMOUNT = {
    "deal": say("At this table you deal with no wager."),
    "call_ace": say("At this table you call an ace with no amount."),
    "pass": say("At this table you pass with no amount."),
    "stand": say("At this table you stand with no amount."),
}


class NoArguments(TypedDict):
    pass


class Range(TypedDict):
    min: int
    max: int


class LegalDeal(TypedDict, total=False):
    min: Annotated[int, Doc("The wager's range, in Red Dog.")]
    max: int


class LegalAceCall(TypedDict):
    high: Annotated[int | None, Doc("The spread that this call gives, if it is known yet.")]
    low: int | None


class LegalBet(Range):
    step: NotRequired[Annotated[int, Doc("The amount is `min` plus a multiple of this. Old events lack it: use 1.")]]
    sizes: Annotated[list[int], Doc("Suggested buttons, rising to `max`.")]
    needs_direction: bool
    post_bet_max: int
    total_max: Annotated[int, Doc("Bounds the bet and the side bet together.")]
    worst_multiplier: int


_LegalKeywords = TypedDict("_LegalKeywords", {"pass": NoArguments, "raise": Range}, total=False)


class Legal(_LegalKeywords, total=False):
    """What the seat on turn may do: one key for each move."""

    deal: LegalDeal
    call_ace: LegalAceCall
    bet: LegalBet
    stand: NoArguments


def legal_moves(match: Match) -> Legal:
    turn, rules = match.turn, match.rules
    if turn is None:
        return {}
    chips = match.player_on_turn.chips
    match turn.phase:
        case "deal":
            if rules.has_pot:
                return {"deal": {}}
            most = min(chips, rules.max_bet or chips)
            return {"deal": {"min": min(rules.min_bet, most), "max": most}}
        case "call_ace":
            return {"call_ace": {"high": _spread_if_called(match, "high"), "low": _spread_if_called(match, "low")}}
        case "bet":
            return bet_or_pass(match, turn.post_values)
        case "raise":
            wager = turn.bet or 0
            most = min(wager, chips - wager)
            return {"raise": {"min": 1, "max": most}, "stand": {}} if most else {"stand": {}}
        case "done":
            return {}
        case _:
            assert_never(turn.phase)


def bet_or_pass(match: Match, values: tuple[int, ...]) -> Legal:
    """The choices once the open turn's posts have these values."""
    rules, chips = match.rules, match.player_on_turn.chips
    pot_limit = (match.pot + 1) // 2 if rules.half_pot_first_round and match.round == 1 else match.pot
    most, step = min(pot_limit, chips, rules.max_bet or chips), rules.bet_step
    # A pile or pot that is smaller than one step can still be bet.
    most = round_down(most, step) or most
    forced = is_forced(match, values)
    least = most if forced else min(round_up(rules.min_bet, step), most)
    bet: LegalBet = {
        "min": least,
        "max": most,
        "step": step,
        "sizes": sorted({max(round_down(size, step), least) for size in (most // 4, most // 2, most)}),
        "needs_direction": values[0] == values[1],
        "post_bet_max": min(match.pot // rules.post_bet_odds, chips - least) if rules.post_bet else 0,
        "total_max": chips,
        "worst_multiplier": max(
            payouts.post_multiplier(rules, values, rank_of(post)) for post in match.open_turn.posts
        ),
    }
    return {"bet": bet, "pass": {}} if rules.allow_pass and not forced else {"bet": bet}


def round_down(amount: int, step: int) -> int:
    return amount - amount % step


def round_up(amount: int, step: int) -> int:
    return amount + -amount % step


def is_forced(match: Match, values: tuple[int, ...]) -> bool:
    return match.rules.auto_pot and set(values) == _AUTO_POT_POSTS


def check_decision(match: Match, move: Move) -> None:
    legal = legal_moves(match)
    if move.action not in legal:
        cannot = _CANNOT.get(move.action) or say("You cannot {action} now.", action=move.action)
        raise IllegalActionError(joined([cannot, _MAY[tuple(legal)]]) if legal else cannot)
    if move.action == "deal":
        wager = legal["deal"]
        _check_amount(move, "wager", {"min": wager["min"], "max": wager["max"]} if wager else None)
    elif move.action == "bet":
        _check_bet(move, legal["bet"])
    else:
        _check_amount(move, "amount", legal["raise"] if move.action == "raise" else None)
    if move.action == "call_ace" and move.ace not in ACE_CALLS:
        raise BadArgumentError("ace", say("Call the ace high or low."))


def _check_amount(move: Move, name: str, limits: Range | None) -> None:
    if limits is None:
        if move.amount is not None:
            raise BadArgumentError(name, _TAKES_NO_AMOUNT[move.action])
    elif move.amount is None:
        fault = say("Give the {stake}, from {min} to {max}.", stake=phrase(name), min=limits["min"], max=limits["max"])
        raise BadArgumentError(name, fault)
    else:
        _check_range(name, move.amount, limits["min"], limits["max"])


def _check_bet(move: Move, limits: LegalBet) -> None:
    step = limits["step"]
    if move.amount is not None and move.amount % step and limits["max"] >= step:
        raise OutOfRangeError("amount", limits["min"], limits["max"], step)
    _check_amount(move, "amount", limits)
    if limits["needs_direction"] and move.direction not in DIRECTIONS:
        raise BadArgumentError("direction", say("The posts are a pair, so choose a direction: higher or lower."))
    if not limits["needs_direction"] and move.direction is not None:
        raise BadArgumentError("direction", say("The posts are not a pair, so there is no direction to choose."))
    spare_chips = limits["total_max"] - (move.amount or 0)
    _check_range("post_bet", move.post_bet or 0, 0, min(limits["post_bet_max"], spare_chips))


def default_decision(match: Match) -> Move:
    """What is played for someone who is not there to choose."""
    legal, turn = legal_moves(match), match.open_turn
    if "deal" in legal:
        return Move("deal", legal["deal"].get("min"))
    if "call_ace" in legal:
        spreads = legal["call_ace"]
        return Move("call_ace", ace="low" if (spreads["low"] or 0) > (spreads["high"] or 0) else "high")
    if "pass" in legal:
        return Move("pass")
    if "stand" in legal:
        return Move("stand")
    direction: Direction | None = None
    if turn.is_pair:
        middle_value = 7 if match.rules.aces == "low" else 8
        direction = "higher" if turn.post_values[0] <= middle_value else "lower"
    return Move("bet", legal["bet"]["min"], direction=direction)


def _spread_if_called(match: Match, call: AceCall) -> int | None:
    posts = match.open_turn.posts
    return spread_between(*payouts.post_values(match.rules, posts, call)) if len(posts) == 2 else None


def _check_range(argument: str, amount: int, least: int, most: int) -> None:
    if not least <= amount <= most:
        raise OutOfRangeError(argument, least, most)
