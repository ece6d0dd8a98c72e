"""One seat's chance of finishing first, for any way that its turn may end."""

from collections import Counter
from functools import lru_cache
from math import exp, sqrt

from games.bots import network, odds
from games.engine.rules import Rules
from games.engine.state import Match

_MOST_TURNS_SEARCHED = 3
_NO_LIMIT = 10**9
_NOBODY = network.Contender(0, 0, 0)
# How far one turn moves a Red Dog pile, as a share of the table limit.
_RED_DOG_SWING = 0.15


def rounds_to_come(match: Match) -> int | None:
    """Whole rounds after this one, or None while nobody knows."""
    if match.tie is not None or match.has_agreed_to_stop:
        return 0
    return None if match.rules.rounds is None else match.rules.rounds - match.round


def rivals_in(match: Match) -> list[int]:
    """The seats that can still beat the one on turn."""
    contenders, own = match.tie.winners if match.tie else range(len(match.players)), match.open_turn.seat
    return [seat for seat in contenders if seat != own and not match.players[seat].left]


class Standings:
    """The last few turns are searched; before them, a pot game asks the network and Red Dog weighs the gaps."""

    def __init__(self, match: Match, rounds_left: int) -> None:
        rules, players = match.rules, match.players
        self._rules, self._seat, self._pot = rules, match.open_turn.seat, match.pot
        # With their unused rebuys, the piles rank as the winner is chosen, and are 0 only for a seat that is out.
        self._chips = [player.chips + match.chips_to_buy(player) for player in players]
        self.rivals = sorted(rivals_in(match), key=lambda seat: -self._chips[seat])
        self._limit = rules.max_bet or _NO_LIMIT
        later_rounds = range(match.round + 1, match.round + 1 + rounds_left)
        later = [seat for number in later_rounds for seat in match.order_of(number) if match.can_play_on(players[seat])]
        self._to_come = [seat for seat in match.places_left if players[seat].is_playing] + later
        self._turns_left = Counter(self._to_come)
        self._known: dict[int, float] = {}

    def chance_after(self, net: int) -> float:
        """The chance of finishing first if the open turn changes the seat's pile by `net`."""
        if net not in self._known:
            chips, pot = self._after(self._chips, self._pot, self._seat, net)
            if not self._rules.has_pot:
                self._known[net] = self._weigh_gaps(chips)
            elif not pot or (self._seat not in self._turns_left and len(self._to_come) <= _MOST_TURNS_SEARCHED):
                self._known[net] = self._search(chips, pot, self._to_come)
            else:
                self._known[net] = self._ask_network(chips, pot)
        return self._known[net]

    def _after(self, chips: list[int], pot: int, seat: int, net: int) -> tuple[list[int], int]:
        chips, rules = [*chips[:seat], chips[seat] + net, *chips[seat + 1 :]], self._rules
        if net != pot or not rules.has_pot or rules.on_empty_pot == "end":
            return chips, pot - net
        return [max(pile - rules.ante, 0) for pile in chips], sum([min(pile, rules.ante) for pile in chips])

    def _search(self, chips: list[int], pot: int, to_come: list[int]) -> float:
        """Rivals are taken to bet the most whenever a fresh pack would favour them."""
        if not to_come or not pot:
            mine, piles = chips[self._seat], [chips[rival] for rival in self.rivals]
            return 0.0 if mine < max(piles) else 1 / (1 + piles.count(mine))
        seat, rest = to_come[0], to_come[1:]
        stake = min(pot, chips[seat], self._limit)
        wins, loses = _how_good_bets_go(self._rules)
        return (
            (1 - wins - loses) * self._search(chips, pot, rest)
            + wins * self._search(*self._after(chips, pot, seat, stake), rest)
            + loses * self._search(*self._after(chips, pot, seat, -stake), rest)
        )

    def _ask_network(self, chips: list[int], pot: int) -> float:
        def contender(seat: int) -> network.Contender:
            turns = self._turns_left[seat] if chips[seat] else 0
            return network.Contender(chips[seat], turns, 1 / (1 + self._to_come.index(seat)) if turns else 0)

        rules, seats = self._rules, len(self.rivals) + 1
        multiplier = 1 if rules.no_double_penalty else rules.post_multiplier
        setting = network.Setting(rules.ante * seats, rules.ante_every_round, multiplier, self._limit, seats)
        rivals = [contender(seat) for seat in self.rivals[: network.RIVALS_WEIGHED]]
        rivals += [_NOBODY] * (network.RIVALS_WEIGHED - len(rivals))
        return network.estimate(network.features(setting, min(pot, self._limit), contender(self._seat), rivals))

    def _weigh_gaps(self, chips: list[int]) -> float:
        mine = chips[self._seat]
        my_turns = self._turns_left[self._seat] if mine else 0
        against = 0.0
        for rival in self.rivals:
            swing = _RED_DOG_SWING * self._limit * sqrt(my_turns + self._turns_left[rival]) + 0.1
            against += exp(min((chips[rival] - mine) / swing, 50))
        return 1 / (1 + against)


@lru_cache(maxsize=64)
def _how_good_bets_go(rules: Rules) -> tuple[float, float]:
    """The share of all turns that a player who bets only with the odds wins, and loses."""
    wins = loses = 0.0
    for chance, values, rest in odds.possible_posts(rules, (4 * rules.decks,) * 13):
        best = max(odds.third_card_chances(rules, rest, values, way) for way in odds.directions_for(rules, values))
        if best.win > best.lose + sum(post * multiplier for post, multiplier in best.posts):
            wins, loses = wins + chance * best.win, loses + chance * (1 - best.win)
    return wins, loses
