"""The computer player that plays to finish first, not for the most chips."""

from collections.abc import Iterator

from games.bots import odds
from games.bots.standings import Standings, rivals_in, rounds_to_come
from games.engine import payouts
from games.engine.legal import legal_moves, round_down, round_up
from games.engine.moves import Move
from games.engine.state import Match

# With more rounds than this to come, today's standings say little and chips are the best guide.
HORIZON_ROUNDS = 8
# Small enough to matter only when moves are level on finishing first.
_WORTH_OF_A_CHIP = 1e-9
# A Red Dog wager as one figure: how often it wins and loses, pushes aside.
_WAGER_WINS, _WAGER_LOSES = 0.3, 0.5


def expert(match: Match) -> Move:
    return _best_of(match, _choices(match, odds.best_move(match)[0]))


def _choices(match: Match, most_chips: Move) -> dict[Move, odds.Prospect]:
    rounds_left, rivals = rounds_to_come(match), rivals_in(match)
    nothing_at_stake = most_chips.action == "call_ace" or most_chips == Move("deal")
    if nothing_at_stake or rounds_left is None or rounds_left > HORIZON_ROUNDS or not rivals:
        return {most_chips: []}
    gap = max(match.players[seat].net_pile for seat in rivals) - match.player_on_turn.net_pile
    return dict(_pot_choices(match, most_chips, gap) if match.rules.has_pot else _red_dog_choices(match, gap))


def _best_of(match: Match, choices: dict[Move, odds.Prospect]) -> Move:
    if len(choices) == 1:
        return next(iter(choices))
    standings = Standings(match, rounds_to_come(match) or 0)

    def worth(move: Move) -> float:
        return sum([chance * (standings.chance_after(net) + net * _WORTH_OF_A_CHIP) for chance, net in choices[move]])

    return max(choices, key=worth)


def _amounts(least: int, most: int, gap: int, *others: int, step: int = 1) -> list[int]:
    """The extremes, the middle, and the stake that just takes the lead or just keeps it."""
    telling = round_up(gap + 1, step) if gap >= 0 else -gap - 1
    amounts = (round_down(amount, step) for amount in (most // 2, telling, *others))
    return sorted({least, most, *(amount for amount in amounts if least < amount < most)})


def _pot_choices(match: Match, most_chips: Move, gap: int) -> Iterator[tuple[Move, odds.Prospect]]:
    legal, values, unseen = legal_moves(match), match.open_turn.post_values, odds.unseen_cards(match)
    if "pass" in legal:
        yield Move("pass"), [(1.0, 0)]
    by_direction = {
        direction: odds.third_card_chances(match.rules, unseen, values, direction)
        for direction in odds.directions_for(match.rules, values)
    }
    direction = max(by_direction, key=lambda direction: by_direction[direction].win)
    # Winning all but one chip brings no new ante, and so leaves the next players nothing to win.
    all_but_one = match.pot - 1
    least, most = legal["bet"]["min"], legal["bet"]["max"]
    stakes = [(amount, 0) for amount in _amounts(least, most, gap, all_but_one, step=match.rules.bet_step)]
    if "pass" in legal and len(stakes) > 1 and stakes[0] == (1, 0) and abs(gap) > 2:
        # Weighing it takes time, and one chip is as good as a pass unless the race is that close.
        del stakes[0]
    if most_chips.post_bet and most_chips.amount:
        stakes.append((most_chips.amount, most_chips.post_bet))
    for bet, side in stakes:
        move = Move("bet", bet, direction=direction, post_bet=side or None)
        yield move, odds.bet_prospect(match, by_direction[direction], bet, side)


def _red_dog_choices(match: Match, gap: int) -> Iterator[tuple[Move, odds.Prospect]]:
    legal, turn = legal_moves(match), match.open_turn
    if "deal" in legal:
        for wager in _amounts(legal["deal"]["min"], legal["deal"]["max"], gap):
            pushes = 1 - _WAGER_WINS - _WAGER_LOSES
            yield Move("deal", wager), [(_WAGER_WINS, wager * 8 // 5), (_WAGER_LOSES, -wager), (pushes, 0)]
        return
    win = odds.third_card_chances(match.rules, odds.unseen_cards(match), turn.post_values).win
    payout = payouts.red_dog_payout(turn.spread or 0)
    for move in (Move("stand"), *([Move("raise", legal["raise"]["max"])] if "raise" in legal else [])):
        stake = (turn.bet or 0) + (move.amount or 0)
        yield move, [(win, stake * payout), (1 - win, -stake)]
