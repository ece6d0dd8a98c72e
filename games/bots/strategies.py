"""The computer's levels. Each is a function from what a spectator sees to a legal decision."""

from collections.abc import Callable

from games.bots import odds
from games.bots.expert import expert
from games.engine.cards import rank_of
from games.engine.legal import LegalDeal, Range, default_decision, legal_moves, round_down
from games.engine.moves import Direction, Move
from games.engine.state import NOTHING_SEEN, Match

Strategy = Callable[[Match], Move]

_EASY_LOOKS_WIDE_ENOUGH = 3
_EASY_RAISES_FROM = 5
_EASY_SHARE = 25
_MEDIUM_SHARE = 10


def easy(match: Match) -> Move:
    """Makes small bets whenever the gap between the posts looks wide enough."""
    legal, turn, default = legal_moves(match), match.open_turn, default_decision(match)
    small_bet = match.player_on_turn.chips // _EASY_SHARE
    if legal.get("deal"):
        return Move("deal", _within(legal["deal"], small_bet))
    if "raise" in legal and (turn.spread or 0) >= _EASY_RAISES_FROM:
        return Move("raise", legal["raise"]["max"])
    if "bet" in legal and (turn.is_pair or (turn.spread or 0) >= _EASY_LOOKS_WIDE_ENOUGH):
        direction: Direction | None = ("higher" if turn.post_values[0] < 8 else "lower") if turn.is_pair else None
        return Move("bet", _within(legal["bet"], small_bet, match.rules.bet_step), direction=direction)
    return default


def medium(match: Match) -> Move:
    """Bets a tenth of its pile when the odds of a fresh pack favour it."""
    match = _forgetting_earlier_turns(match)
    legal, share = legal_moves(match), match.player_on_turn.chips // _MEDIUM_SHARE
    if legal.get("deal"):
        return Move("deal", _within(legal["deal"], share // 2))
    best = hard(match)
    if best.action != "bet":
        return best
    smaller = best._replace(
        amount=_within(legal["bet"], min(share, best.amount or 0), match.rules.bet_step),
        post_bet=min(share // 4, best.post_bet or 0) or None,
    )
    # The larger bet may have been profitable only because the pile capped its penalty, so check this one too.
    return Move("pass") if "pass" in legal and odds.expected_gain(match, smaller) <= 0 else smaller


def hard(match: Match) -> Move:
    """Counts the cards and takes the best expected gain."""
    return odds.best_move(match)[0]


def bold(match: Match) -> Move:
    """Plays like `medium` with the largest stakes. It is not a level: it measures the effect of bet size alone."""
    return hard(_forgetting_earlier_turns(match))


LEVELS: dict[str, Strategy] = {"easy": easy, "medium": medium, "hard": hard, "expert": expert}
STRATEGIES: dict[str, Strategy] = {**LEVELS, "bold": bold}


def _forgetting_earlier_turns(match: Match) -> Match:
    seen = list(NOTHING_SEEN)
    for post in (*match.open_turn.posts, *(post for waiting in match.waiting_posts for post in waiting.posts)):
        seen[rank_of(post)] += 1
    return match._replace(seen=tuple(seen))


def _within(limits: Range | LegalDeal, amount: int, step: int = 1) -> int:
    return max(limits["min"], min(round_down(amount, step), limits["max"]))
