"""What the seat on turn may do. `check_decision` validates against this same listing."""

from typing import Any

from games.engine import payouts
from games.engine.cards import ACE_HIGH, rank_of, spread_between
from games.engine.moves import BadArgumentError, IllegalActionError, Move, OutOfRangeError
from games.engine.state import Match

ACE_CALLS = ("high", "low")
DIRECTIONS = ("higher", "lower")
_AUTO_POT_POSTS = {2, ACE_HIGH}

Legal = dict[str, dict[str, Any]]


def legal_moves(match: Match) -> Legal:
    turn, rules = match.turn, match.rules
    if turn is None or turn.phase == "done":
        return {}
    chips = match.player_on_turn.chips
    if turn.phase == "deal":
        if rules.has_pot:
            return {"deal": {}}
        most = min(chips, rules.max_bet or chips)
        return {"deal": {"min": min(rules.min_bet, most), "max": most}}
    if turn.phase == "call_ace":
        return {"call_ace": {call: _spread_if_called(match, call) for call in ACE_CALLS}}
    if turn.phase == "raise":
        wager = turn.bet or 0
        most = min(wager, chips - wager)
        return {"raise": {"min": 1, "max": most}, "stand": {}} if most else {"stand": {}}
    return bet_or_pass(match, turn.post_values)


def bet_or_pass(match: Match, values: tuple[int, ...]) -> Legal:
    """The choices once the open turn's posts have these values."""
    rules, chips = match.rules, match.player_on_turn.chips
    pot_limit = (match.pot + 1) // 2 if rules.half_pot_first_round and match.round == 1 else match.pot
    most = min(pot_limit, chips, rules.max_bet or chips)
    forced = is_forced(match, values)
    least = most if forced else min(rules.min_bet, most)
    bet = {
        "min": least,
        "max": most,
        "sizes": sorted({max(size, least) for size in (most // 4, most // 2, most)}),
        "needs_direction": values[0] == values[1],
        "post_bet_max": min(match.pot // rules.post_bet_odds, chips - least) if rules.post_bet else 0,
        "total_max": chips,
        "worst_multiplier": max(
            payouts.post_multiplier(rules, values, rank_of(post)) for post in match.open_turn.posts
        ),
    }
    return {"bet": bet, "pass": {}} if rules.allow_pass and not forced else {"bet": bet}


def is_forced(match: Match, values: tuple[int, ...]) -> bool:
    return match.rules.auto_pot and set(values) == _AUTO_POT_POSTS


def check_decision(match: Match, move: Move) -> None:
    legal = legal_moves(match)
    if move.action not in legal:
        raise IllegalActionError(f"You cannot {move.action} now. You may: {', '.join(legal)}.")
    limits = legal[move.action]
    amount_name = "wager" if move.action == "deal" else "amount"
    if "min" in limits:
        if move.amount is None:
            raise BadArgumentError(amount_name, f"Give {amount_name}, from {limits['min']} to {limits['max']}.")
        _check_range(amount_name, move.amount, limits["min"], limits["max"])
    elif move.amount is not None:
        raise BadArgumentError(amount_name, f"At this table, {move.action} takes no {amount_name}.")
    if move.action == "call_ace" and move.ace not in ACE_CALLS:
        raise BadArgumentError("ace", "Call the ace high or low.")
    if move.action == "bet":
        if limits["needs_direction"] and move.direction not in DIRECTIONS:
            raise BadArgumentError("direction", "The posts are a pair: give direction, higher or lower.")
        if not limits["needs_direction"] and move.direction is not None:
            raise BadArgumentError("direction", "The posts are not a pair, so leave direction out.")
        spare_chips = limits["total_max"] - move.amount
        _check_range("post_bet", move.post_bet or 0, 0, min(limits["post_bet_max"], spare_chips))


def default_decision(match: Match) -> Move:
    """What is played for someone who is not there to choose."""
    legal, turn = legal_moves(match), match.open_turn
    if "deal" in legal:
        return Move("deal", legal["deal"].get("min"))
    if "call_ace" in legal:
        spreads = legal["call_ace"]
        return Move("call_ace", ace="low" if (spreads["low"] or 0) > (spreads["high"] or 0) else "high")
    for action in ("pass", "stand"):
        if action in legal:
            return Move(action)
    direction = None
    if turn.is_pair:
        middle_value = 7 if match.rules.aces == "low" else 8
        direction = "higher" if turn.post_values[0] <= middle_value else "lower"
    return Move("bet", legal["bet"]["min"], direction=direction)


def _spread_if_called(match: Match, call: str) -> int | None:
    posts = match.open_turn.posts
    return spread_between(*payouts.post_values(match.rules, posts, call)) if len(posts) == 2 else None


def _check_range(argument: str, amount: int, least: int, most: int) -> None:
    if not least <= amount <= most:
        raise OutOfRangeError(argument, least, most)
