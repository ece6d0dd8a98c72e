"""Exact odds from the cards that a spectator has not seen. Hints, computer players and the review share them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, compress
from math import inf
from typing import NamedTuple, assert_never

from games.engine import payouts
from games.engine.cards import RANKS, spread_between, value_of
from games.engine.legal import ACE_CALLS, DIRECTIONS, bet_or_pass, legal_moves, round_down, round_up
from games.engine.moves import AceCall, Direction, IllegalActionError, Move, is_table_action
from games.engine.rules import Rules
from games.engine.state import Match
from inbetween_api.sentences import say

Counts = tuple[int, ...]
Values = tuple[int, ...]
Prospect = list[tuple[float, int]]
"""The ways a bet can end: pairs of chance and change in chips."""

# Sums of floats can put an even bet a hair above zero.
_PLACES = 9


class Chances(NamedTuple):
    win: float
    lose: float
    posts: tuple[tuple[float, int], ...]
    """For each post, the chance of matching it and the multiplier that costs."""

    @property
    def post(self) -> float:
        return sum(chance for chance, _ in self.posts)


def unseen_cards(match: Match) -> Counts:
    """By rank. A blind card that was discarded stays among them, since nobody knows it."""
    copies = 4 * match.rules.decks
    return tuple([copies - seen for seen in match.seen])


def third_card_chances(rules: Rules, unseen: Counts, values: Values, direction: Direction | None = None) -> Chances:
    wins, posts = _what_each_rank_does(rules, values, direction)
    total, winning = sum(unseen), sum(compress(unseen, wins))
    losing = total - winning - sum([unseen[rank] for rank, _ in posts])
    return Chances(winning / total, losing / total, tuple([(unseen[rank] / total, cost) for rank, cost in posts]))


@lru_cache(maxsize=8192)
def _what_each_rank_does(
    rules: Rules, values: Values, direction: Direction | None
) -> tuple[list[bool], list[tuple[int, int]]]:
    """Whether each rank wins, and the ranks that match a post with their multipliers."""
    ranks = range(len(RANKS))
    outcomes = [payouts.outcome_of(values, payouts.third_value(rules, values, rank), direction) for rank in ranks]
    posts = [(rank, payouts.post_multiplier(rules, values, rank)) for rank in ranks if outcomes[rank] == "post"]
    return [outcome == "win" for outcome in outcomes], posts


def directions_for(rules: Rules, values: Values) -> tuple[Direction | None, ...]:
    return DIRECTIONS if values[0] == values[1] and rules.pairs == "higher_lower" else (None,)


def bet_prospect(match: Match, chances: Chances, bet: int, side_bet: int = 0) -> Prospect:
    """A penalty takes no more than the pile, which makes a big bet cheaper per chip than a small one."""
    side_win = side_bet * match.rules.post_bet_odds
    pile = match.player_on_turn.chips + side_win
    return [
        (chances.win, bet - side_bet),
        (chances.lose, -bet - side_bet),
        *((chance, side_win - min(bet * multiplier, pile)) for chance, multiplier in chances.posts),
    ]


def mean(prospect: Prospect) -> float:
    return round(sum([chance * net for chance, net in prospect]), _PLACES)


def red_dog_gain_per_chip(chances: Chances, values: Values) -> float:
    if values[0] == values[1]:
        return chances.post * payouts.RED_DOG_THREE_OF_A_KIND
    spread = spread_between(*values)
    return chances.win * payouts.red_dog_payout(spread) - (1 - chances.win) if spread else 0.0


def posts_after_call(match: Match, call: AceCall) -> Iterator[tuple[float, Values, Counts]]:
    """Each pair of posts that an ace call can lead to: its chance, its values and the cards then unseen."""
    posts, unseen = match.open_turn.posts, unseen_cards(match)
    if len(posts) == 2:
        yield 1.0, payouts.post_values(match.rules, posts, call), unseen
        return
    for rank, count in enumerate(unseen):
        if count:
            values = payouts.post_values(match.rules, (posts[0], RANKS[rank] + "S"), call)
            yield count / sum(unseen), values, _without(unseen, rank)


def expected_gain(match: Match, move: Move) -> float:
    """In chips, if the rest of the turn is played for the best expected gain."""
    turn, rules, unseen = match.open_turn, match.rules, unseen_cards(match)
    amount = move.amount or 0
    match move.action:
        case "call_ace":
            futures = posts_after_call(match, move.ace or "high")
            return round(sum(chance * _gain_of_posts(match, values, rest) for chance, values, rest in futures), _PLACES)
        case "deal" if not rules.has_pot:
            on_wager, on_raise = _red_dog_edges(rules, unseen)
            return amount * on_wager + min(amount, match.player_on_turn.chips - amount) * on_raise
        case "deal" | "pass":
            return 0.0
        case "bet":
            chances = third_card_chances(rules, unseen, turn.post_values, move.direction)
            return mean(bet_prospect(match, chances, amount, move.post_bet or 0))
        case "raise" | "stand":
            chances = third_card_chances(rules, unseen, turn.post_values)
            return round(((turn.bet or 0) + amount) * red_dog_gain_per_chip(chances, turn.post_values), _PLACES)
        case _ if is_table_action(move.action):
            raise IllegalActionError(say("{action} is not a decision, so it has no expected gain.", action=move.action))
        case _:
            assert_never(move.action)


def best_move(match: Match) -> tuple[Move, float]:
    """The move with the best expected gain, and that gain. Of equal moves, the most cautious."""
    if match.turn and match.turn.phase == "bet":
        return _best_bet(match, match.turn.post_values, unseen_cards(match))
    legal = legal_moves(match)
    if "call_ace" in legal:
        # When neither call is worth a bet, the wider spread is still the one a player would name.
        spreads = {call: legal["call_ace"][call] or 0 for call in ACE_CALLS}
        widest_first = sorted(spreads, key=lambda call: -spreads[call])
        moves = [Move("call_ace", ace=call) for call in widest_first]
    elif "stand" in legal:
        moves = [Move("stand"), *([Move("raise", legal["raise"]["max"])] if "raise" in legal else [])]
    elif legal["deal"]:
        least, most = legal["deal"]["min"], legal["deal"]["max"]
        half = match.player_on_turn.chips // 2
        moves = [Move("deal", wager) for wager in (least, half, half + 1, most) if least <= wager <= most]
    else:
        moves = [Move("deal")]
    return max(((move, expected_gain(match, move)) for move in moves), key=lambda scored: scored[1])


def _best_bet(match: Match, values: Values, unseen: Counts) -> tuple[Move, float]:
    legal = bet_or_pass(match, values)
    limits = legal["bet"]
    least, most, side_most, chips = limits["min"], limits["max"], limits["post_bet_max"], limits["total_max"]
    # The gain is convex in the two stakes, so the best bet lies on a corner of what is allowed.
    stakes = [(least, 0), (most, 0)]
    if side_most:
        corner, step = min(most, chips - side_most), limits["step"]
        beside_it = (max(round_down(corner, step), least), min(round_up(corner, step), most))
        stakes += [(bet, min(side_most, chips - bet)) for bet in (least, *beside_it, most)]
    best, best_gain = Move("pass"), 0.0 if "pass" in legal else -inf
    for direction in directions_for(match.rules, values):
        chances = third_card_chances(match.rules, unseen, values, direction)
        for bet, side in dict.fromkeys(stakes):
            if (gain := mean(bet_prospect(match, chances, bet, side))) > best_gain:
                best, best_gain = Move("bet", bet, direction=direction, post_bet=side or None), gain
    return best, best_gain


def _gain_of_posts(match: Match, values: Values, unseen: Counts) -> float:
    if spread_between(*values) or directions_for(match.rules, values) == DIRECTIONS:
        return _best_bet(match, values, unseen)[1]
    if payouts.earns_pair_bonus(match.rules, values):
        return min(match.rules.pair_bonus, match.pot)
    return -min(match.rules.no_gap_fee, match.player_on_turn.chips)


def possible_posts(rules: Rules, unseen: Counts) -> Iterator[tuple[float, Values, Counts]]:
    """Each pair of ranks that the next deal can give, with aces as they count uncalled."""
    total = sum(unseen)
    for first, second in combinations_with_replacement(range(len(RANKS)), 2):
        ways = unseen[first] * (unseen[second] - 1 if first == second else 2 * unseen[second])
        if ways:
            values = tuple(value_of(rank, aces_low=rules.aces == "low") for rank in (first, second))
            yield ways / (total * (total - 1)), values, _without(_without(unseen, first), second)


@lru_cache(maxsize=256)
def _red_dog_edges(rules: Rules, unseen: Counts) -> tuple[float, float]:
    """The expected gain per chip wagered, and per chip raised by someone who raises only when it pays."""
    on_wager = on_raise = 0.0
    for chance, values, rest in possible_posts(rules, unseen):
        gain = red_dog_gain_per_chip(third_card_chances(rules, rest, values), values)
        on_wager += chance * gain
        if spread_between(*values):
            on_raise += chance * max(gain, 0)
    return on_wager, on_raise


def _without(unseen: Counts, rank: int) -> Counts:
    return (*unseen[:rank], unseen[rank] - 1, *unseen[rank + 1 :])
