"""A match's decisions against the exact odds, and each seat's result split into skill and luck."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.bots import odds
from games.bots.expert import expert
from games.documents.hints import odds_document
from games.documents.play import Document, move_document
from games.engine.legal import default_decision, legal_moves
from games.engine.moves import DECISIONS, Move
from games.engine.play import apply_move, start_match
from games.engine.rules import Rules
from games.engine.shuffle import Packs
from games.engine.state import Match, Turn
from games.engine.step import Event, Step

VERDICTS = ("best", "forced", "calculated_risk", "good", "inaccuracy", "mistake", "blunder")
# Chips given up, as a share of the pile at the time.
_VERDICT_BELOW = ((0.005, "good"), (0.02, "inaccuracy"), (0.05, "mistake"))


class Decision(NamedTuple):
    match: Match
    """As the seat saw it when deciding."""
    move: Move
    automatic: bool


@dataclass
class Account:
    """One seat's result. Hundredths of a chip are counted as integers, so that the parts add up exactly."""

    antes_and_fees: int = 0
    pot_share: int = 0
    from_bets: int = 0
    expected_hundredths: int = 0
    given_up_hundredths: int = 0
    piles: list[int] = field(default_factory=list)


class Review:
    def __init__(self, rules: Rules, people: Sequence[bool], packs: Packs, moves: Iterable[Move]) -> None:
        self.accounts = [Account(piles=[rules.starting_chips]) for _ in people]
        self.decisions: list[tuple[Decision, Turn]] = []
        self._packs = packs
        self._pending: list[Decision] = []
        self._take(start_match(rules, people, packs))
        for move in moves:
            self._pending += self._decisions_in(move)
            self._take(apply_move(self.match, move, packs))

    def seat_document(self, seat: int) -> Document:
        account, chips = self.accounts[seat], self.match.players[seat].chips
        return {
            "chips": chips,
            "net": chips - self.match.rules.starting_chips,
            "antes_and_fees": account.antes_and_fees,
            "skill": account.expected_hundredths / 100,
            "luck": (account.from_bets * 100 - account.expected_hundredths) / 100,
            "pot_share": account.pot_share,
            "given_up": account.given_up_hundredths / 100,
            "piles": account.piles,
        }

    def _decisions_in(self, move: Move) -> Iterator[Decision]:
        match = self.match
        if move.action in DECISIONS:
            yield Decision(match, move, automatic=False)
        elif move.action == "time_out":
            yield Decision(match, default_decision(match), automatic=True)
        elif move.action == "play_default" or (move.action == "leave" and match.open_turn.seat in move.seats):
            number = match.open_turn.number
            while match.turn and match.turn.number == number:
                yield (decision := Decision(match, default_decision(match), automatic=True))
                match = apply_move(match, decision.move, self._packs).match

    def _take(self, step: Step) -> None:
        self.match = step.match
        for event in step.events:
            if event.type == "turn_settled":
                self._settle(event)
            for seat, amount in event.payments:
                if event.type == "antes_paid":
                    self.accounts[seat].antes_and_fees -= amount
                else:
                    self.accounts[seat].pot_share += amount

    def _settle(self, event: Event) -> None:
        turn = event.match.open_turn
        account = self.accounts[turn.seat]
        if turn.outcome == "no_gap":
            account.antes_and_fees += turn.net or 0
        elif turn.third and event.before:
            account.from_bets += turn.net or 0
            action = "bet" if self.match.rules.has_pot else "raise"
            stake = turn.bet if self.match.rules.has_pot else turn.raised
            move = Move(action, stake, direction=turn.direction, post_bet=turn.post_bet)
            account.expected_hundredths += round(odds.expected_gain(event.before, move) * 100)
        for decision in self._pending:
            if decision.move != Move("deal"):
                self.decisions.append((decision, turn))
                account.given_up_hundredths += round(_given_up(decision) * 100)
        self._pending = []
        for each, player in zip(self.accounts, event.match.players, strict=True):
            each.piles.append(player.chips)


def decision_document(decision: Decision, turn: Turn) -> Document:
    match, move = decision.match, decision.move
    best, best_gain = odds.best_move(match)
    given_up, experts_move = _given_up(decision), expert(match)
    return {
        "turn": turn.number,
        "round": turn.round,
        "seat": turn.seat,
        "phase": match.open_turn.phase,
        "posts": list(match.open_turn.posts) or None,
        "chips": match.player_on_turn.chips,
        "pot": match.pot,
        "automatic": decision.automatic,
        "odds": odds_document(match),
        "move": move_document(move),
        "expected_gain": round(best_gain - given_up, 2),
        "best_move": move_document(best),
        "best_expected_gain": round(best_gain, 2),
        "given_up": round(given_up, 2),
        "verdict": _verdict(decision, given_up, experts_move),
        "expert_move": move_document(experts_move),
        "third": turn.third,
        "outcome": turn.outcome,
        "net": turn.net,
    }


def _given_up(decision: Decision) -> float:
    return max(odds.best_move(decision.match)[1] - odds.expected_gain(decision.match, decision.move), 0.0)


def _verdict(decision: Decision, given_up: float, experts_move: Move) -> str:
    if round(given_up, 2) == 0:
        (action, limits), *others = legal_moves(decision.match).items()
        has_choice = others or action == "call_ace" or limits.get("min") != limits.get("max")
        return "best" if has_choice or limits.get("needs_direction") or limits.get("post_bet_max") else "forced"
    if decision.move._replace(post_bet=decision.move.post_bet or None) == experts_move:
        return "calculated_risk"
    share = given_up / decision.match.player_on_turn.chips
    return next((verdict for limit, verdict in _VERDICT_BELOW if share < limit), "blunder")
