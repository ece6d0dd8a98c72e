"""The engine's two entry points: start a match, and apply a move to one."""

from collections.abc import Iterable, Sequence

from games.engine import rounds, turns
from games.engine.legal import check_decision, default_decision
from games.engine.moves import IllegalActionError, Move, refuse_unknown
from games.engine.rules import RULES_VERSION, Rules
from games.engine.shuffle import Packs
from games.engine.state import Match, Player, Result
from games.engine.step import HOUSE, Step, Transfer
from inbetween_api.sentences import say

MISSED_TURNS_UNTIL_AWAY = 2


def start_match(rules: Rules, people: Sequence[bool], packs: Packs) -> Step:
    """`people` says, for each seat, whether a person holds it."""
    _require_known(rules)
    step = Step(Match(rules, tuple(Player(rules.starting_chips, is_person) for is_person in people)), packs)
    step.transfers += [Transfer("buy_in", HOUSE, seat, rules.starting_chips, None) for seat in range(len(people))]
    step.announce("match_started")
    rounds.next_turn(step)
    return step


def people_at_start(people_now: Sequence[bool], moves: Iterable[Move]) -> list[bool]:
    """What `start_match` was given, for a replay of these moves."""
    taken_over = {seat for move in moves if move.action == "take_over" for seat in move.seats}
    return [is_person and seat not in taken_over for seat, is_person in enumerate(people_now)]


def apply_move(match: Match, move: Move, packs: Packs) -> Step:
    """Raises a `RefusedError` for a move against the rules. A move with no events changed nothing."""
    if match.result is not None:
        raise IllegalActionError(say("The match is over."))
    _require_known(match.rules)
    step = Step(match, packs)
    match move.action:
        case "deal" | "call_ace" | "bet" | "pass" | "raise" | "stand":
            _decide(step, move)
        case "auto_deal":
            check_decision(match, Move("deal"))
            turns.play_decision(step, Move("deal"))
        case "time_out":
            _time_out(step)
        case "play_default":
            _play_default_turn(step)
        case "hurried_out":
            _play_default_turn(step)
            step.change_player(match.open_turn.seat, missed_turns=MISSED_TURNS_UNTIL_AWAY, away=True)
        case "take_over":
            _take_over(step, move.seats)
        case "abandon":
            turns.settle(step, match, outcome="void")
            rounds.close(step, Result("abandoned", ()))
        case "vote" | "leave" | "return":
            _change_presence(step, move)
        case _:
            refuse_unknown(move.action)
    _carry_on(step)
    return step


def _require_known(rules: Rules) -> None:
    """A later release's match would be played wrongly by this one, as during an upgrade or after going back."""
    if rules.version > RULES_VERSION:
        raise IllegalActionError(
            say("The match has rules version {version}, which needs a later release.", version=rules.version)
        )


def _decide(step: Step, move: Move) -> None:
    check_decision(step.match, move)
    seat, player = step.match.open_turn.seat, step.match.player_on_turn
    if player.away:
        step.change_player(seat, away=False, missed_turns=0)
        step.announce_seats()
    turns.play_decision(step, move)
    if player.missed_turns and step.match.turn is None:
        step.change_player(seat, missed_turns=0)


def _play_default_decision(step: Step) -> None:
    step.change_turn(automatic=True)
    turns.play_decision(step, default_decision(step.match))


def _play_default_turn(step: Step) -> None:
    while step.match.turn is not None:
        _play_default_decision(step)


def _time_out(step: Step) -> None:
    """A turn counts as missed when the clock, and not the player, ends it."""
    seat = step.match.open_turn.seat
    _play_default_decision(step)
    if step.match.turn is None:
        missed = step.match.players[seat].missed_turns + 1
        step.change_player(seat, missed_turns=missed, away=missed >= MISSED_TURNS_UNTIL_AWAY)


def _change_presence(step: Step, move: Move) -> None:
    for seat in move.seats:
        player = step.match.players[seat]
        if player.left:
            raise IllegalActionError(say("Seat {seat} has left the match.", seat=seat))
        if player.away:
            step.change_player(seat, away=False, missed_turns=0)
        if move.action == "vote":
            step.change_player(seat, wants_to_stop=bool(move.agree))
        elif move.action == "leave":
            step.change_player(seat, left=True, wants_to_stop=False)
    step.announce_seats()
    if step.match.player_on_turn.left:
        _play_default_turn(step)


def _take_over(step: Step, seats: Sequence[int]) -> None:
    for seat in seats:
        player = step.match.players[seat]
        if player.is_person or player.left:
            raise IllegalActionError(say("No computer is playing seat {seat}.", seat=seat))
        step.change_player(seat, is_person=True)


def _carry_on(step: Step) -> None:
    step.announce_seats()
    rounds.discard_posts(step)
    step.announce_waiting_posts()
    match = step.match
    if match.result is not None:
        return
    if match.turn is None:
        rounds.after_turn(step)
    elif match.tie is None and rounds.too_few_remain(match):
        if match.turn.posts:
            turns.settle(step, match, outcome="void")
        step.change(turn=None)
        rounds.end_match(step, "players_left")
    elif match.tie is None and not match.round_has_cards and match.has_agreed_to_stop:
        step.change(turn=None)
        rounds.end_match(step, "agreed")
