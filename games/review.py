"""A match's decisions against the exact odds, and each seat's result split into skill and luck."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, assert_never

from typing_extensions import Doc, TypedDict

from games.bots import odds
from games.bots.expert import expert
from games.documents.hints import OddsDocument, PlayedOdds, odds_document, played_odds
from games.documents.play import MoveDocument, move_document
from games.engine.legal import Legal, default_decision, legal_moves
from games.engine.moves import Move, refuse_unknown
from games.engine.play import apply_move, start_match
from games.engine.rules import Rules
from games.engine.shuffle import Packs
from games.engine.state import Match, Outcome, Phase, Turn
from games.engine.step import Event, Step
from games.engine.turns import play_decision

Verdict = Literal["best", "forced", "calculated_risk", "good", "inaccuracy", "mistake", "blunder"]
# Chips given up, as a share of the pile at the time.
_VERDICT_BELOW: tuple[tuple[float, Verdict], ...] = ((0.005, "good"), (0.02, "inaccuracy"), (0.05, "mistake"))
_PLAIN_DEAL = Move("deal")


class DecisionMade(NamedTuple):
    match: Match
    """As the seat saw it when deciding."""
    move: Move
    automatic: bool


@dataclass
class Tally:
    """One seat's result. Hundredths of a chip are counted as integers, so that the parts add up exactly."""

    antes_and_fees: int = 0
    pot_share: int = 0
    from_bets: int = 0
    expected_hundredths: int = 0
    given_up_hundredths: int = 0
    piles: list[int] = field(default_factory=list)


class SeatFigures(TypedDict):
    chips: int
    bought_in: int
    net: Annotated[int, Doc("`chips`, less `bought_in` and the starting pile.")]
    antes_and_fees: int
    skill: Annotated[float, Doc("What its decisions were worth: the sum of their expected gains.")]
    luck: Annotated[float, Doc("What the third cards gave beyond that.")]
    pot_share: int
    given_up: Annotated[float, Doc("Expected chips lost against the best moves.")]
    piles: Annotated[list[int], Doc("The starting pile, then the pile after every turn of the match.")]


class Review:
    """A match played again from its moves: the decisions in each settled turn, and each seat's skill and luck."""

    def __init__(self, rules: Rules, people: Sequence[bool], packs: Packs, moves: Iterable[Move]) -> None:
        self.accounts = [Tally(piles=[rules.starting_chips]) for _ in people]
        self.at_takeover: dict[int, Tally] = {}
        """By seat: what its computer had done when a person took it over."""
        self.turns: list[tuple[Turn, list[DecisionMade]]] = []
        self.decisions: list[tuple[DecisionMade, Turn]] = []
        self._packs = packs
        self._pending: list[DecisionMade] = []
        self._take(start_match(rules, people, packs))
        self._play(moves)

    def continued(self, moves: Iterable[Move], packs: Packs) -> "Review":
        """The review after these further moves, which deal from `packs`. This one stays as it is."""
        later = copy(self)
        later._packs, later.at_takeover = packs, dict(self.at_takeover)
        later.accounts = [replace(account, piles=list(account.piles)) for account in self.accounts]
        later.turns, later.decisions, later._pending = list(self.turns), list(self.decisions), list(self._pending)
        later._play(moves)
        return later

    def seat_document(self, seat: int) -> SeatFigures:
        account, player = self.accounts[seat], self.match.players[seat]
        return {
            "chips": player.chips,
            "bought_in": player.bought_in,
            "net": player.net_pile - self.match.rules.starting_chips,
            "antes_and_fees": account.antes_and_fees,
            "skill": account.expected_hundredths / 100,
            "luck": (account.from_bets * 100 - account.expected_hundredths) / 100,
            "pot_share": account.pot_share,
            "given_up": account.given_up_hundredths / 100,
            "piles": account.piles,
        }

    def _play(self, moves: Iterable[Move]) -> None:
        for move in moves:
            if move.action == "take_over":
                self.at_takeover |= {seat: replace(self.accounts[seat], piles=[]) for seat in move.seats}
            self._pending += self._decisions_in(move)
            self._take(apply_move(self.match, move, self._packs))

    def _decisions_in(self, move: Move) -> Iterator[DecisionMade]:
        match = self.match
        match move.action:
            case "deal" | "call_ace" | "bet" | "pass" | "raise" | "stand":
                yield DecisionMade(match, move, automatic=False)
            case "time_out":
                yield DecisionMade(match, default_decision(match), automatic=True)
            case "play_default" | "hurried_out":
                yield from self._rest_of_the_turn()
            case "leave" if match.open_turn.seat in move.seats:
                yield from self._rest_of_the_turn()
            case "auto_deal" | "vote" | "leave" | "return" | "abandon" | "take_over":
                pass
            case _:
                refuse_unknown(move.action)

    def _rest_of_the_turn(self) -> Iterator[DecisionMade]:
        # Not `apply_move`, which would go on to deal cards that were never shown if this player is leaving.
        step = Step(self.match, self._packs)
        while step.match.turn:
            yield (decision := DecisionMade(step.match, default_decision(step.match), automatic=True))
            play_decision(step, decision.move)

    def _take(self, step: Step) -> None:
        self.match = step.match
        for event in step.events:
            if event.type == "turn_settled":
                self._settle(event)
            for seat, amount in event.payments:
                if event.type == "antes_paid":
                    self.accounts[seat].antes_and_fees -= amount
                elif event.type == "pot_shared":
                    self.accounts[seat].pot_share += amount

    def _settle(self, event: Event) -> None:
        turn, decisions = event.match.open_turn, [made for made in self._pending if made.move != _PLAIN_DEAL]
        self.turns.append((turn, decisions))
        self._pending = []
        account = self.accounts[turn.seat]
        match turn.outcome:
            case "no_gap":
                account.antes_and_fees += turn.net or 0
            case "win" | "lose" | "post" | "push":
                if turn.third and event.before:
                    account.from_bets += turn.net or 0
                    account.expected_hundredths += round(odds.expected_gain(event.before, self._stake_in(turn)) * 100)
            case "pass" | "void" | None:
                pass
            case _:
                assert_never(turn.outcome)
        for decision in decisions:
            self.decisions.append((decision, turn))
            account.given_up_hundredths += round(_cost_of(decision).given_up * 100)
        for each, player in zip(self.accounts, event.match.players, strict=True):
            each.piles.append(player.chips)

    def _stake_in(self, turn: Turn) -> Move:
        if self.match.rules.has_pot:
            return Move("bet", turn.bet, direction=turn.direction, post_bet=turn.post_bet)
        return Move("raise", turn.raised)


class ReviewedDecision(TypedDict):
    turn: int
    round: int
    seat: int
    phase: Phase
    posts: list[str] | None
    chips: int
    pot: int
    automatic: bool
    odds: OddsDocument | None
    played_odds: PlayedOdds
    move: MoveDocument
    expected_gain: float
    best_move: MoveDocument
    best_expected_gain: float
    given_up: float
    verdict: Verdict
    expert_move: MoveDocument
    third: str | None
    outcome: Outcome
    net: int


def decision_document(decision: DecisionMade, turn: Turn) -> ReviewedDecision:
    if turn.outcome is None or turn.net is None:
        raise ValueError("Only a settled turn can be reviewed.")
    match, move, best, best_gain, given_up = cost = _cost_of(decision)
    experts_move = expert(match)
    return {
        "turn": turn.number,
        "round": turn.round,
        "seat": turn.seat,
        "phase": match.open_turn.phase,
        "posts": list(match.open_turn.posts) or None,
        "chips": match.player_on_turn.chips,
        "pot": match.pot,
        "automatic": decision.automatic,
        "odds": (best_odds := odds_document(match)),
        "played_odds": played_odds(best_odds, move),
        "move": move_document(move),
        "expected_gain": round(best_gain - given_up, 2),
        "best_move": move_document(best),
        "best_expected_gain": round(best_gain, 2),
        "given_up": round(given_up, 2),
        "verdict": _verdict(cost, experts_move),
        "expert_move": move_document(experts_move),
        "third": turn.third,
        "outcome": turn.outcome,
        "net": turn.net,
    }


def judge_turn(decisions: Sequence[ReviewedDecision]) -> tuple[Verdict | None, float]:
    """The turn's verdict, and the chips that it gave up.

    The verdict is that of the decision that gave up most, or else `best` if any decision offered a choice.
    """
    worst = max(decisions, key=lambda each: (each["given_up"], each["verdict"] != "forced"), default=None)
    return worst["verdict"] if worst else None, sum(round(each["given_up"] * 100) for each in decisions) / 100


class _Cost(NamedTuple):
    match: Match
    move: Move
    best_move: Move
    best_gain: float
    given_up: float


def _cost_of(decision: DecisionMade) -> _Cost:
    match, move, _ = decision
    best, best_gain = odds.best_move(match)
    return _Cost(match, move, best, best_gain, max(best_gain - odds.expected_gain(match, move), 0.0))


def _verdict(cost: _Cost, experts_move: Move) -> Verdict:
    match, move, _, _, given_up = cost
    if round(given_up, 2) == 0:
        return "best" if _offers_a_choice(legal_moves(match)) else "forced"
    if move._replace(post_bet=move.post_bet or None) == experts_move:
        return "calculated_risk"
    share = given_up / match.player_on_turn.chips
    return next((verdict for limit, verdict in _VERDICT_BELOW if share < limit), "blunder")


def _offers_a_choice(legal: Legal) -> bool:
    if len(legal) > 1 or "call_ace" in legal:
        return True
    if bet := legal.get("bet"):
        return bet["min"] != bet["max"] or bet["needs_direction"] or bet["post_bet_max"] > 0
    wager = legal.get("deal", {})
    return wager.get("min") != wager.get("max")
