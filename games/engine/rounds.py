"""What happens between turns: antes, shuffles, rounds, tie-breaks and the end of the match."""

from collections.abc import Iterable
from typing import assert_never

from games.engine.options import MOST_OPEN_ENDED_ROUNDS
from games.engine.state import NOTHING_SEEN, EndReason, Match, Result, Turn
from games.engine.step import POT, Step

_ENDINGS_WITH_TIEBREAK: tuple[EndReason, ...] = ("rounds", "agreed", "pot_empty")


def after_turn(step: Step) -> None:
    match = step.match
    if match.tie is None and too_few_remain(match):
        end_match(step, "players_left")
    elif match.tie is not None or match.pot or not match.rules.has_pot:
        next_turn(step)
    elif match.rules.on_empty_pot == "end":
        end_match(step, "pot_empty")
    elif match.has_agreed_to_stop:
        end_match(step, "no_chips" if _out_of_chips(match) else "agreed")
    else:
        _collect_antes(step, range(len(match.players)))
        next_turn(step)


def next_turn(step: Step) -> None:
    """Go on until a turn is open or the match is over."""
    while step.match.turn is None and step.match.result is None:
        match = step.match
        if match.tie is not None:
            _next_tiebreak_place(step, match.tie)
        elif not match.places_left and match.round == (match.rules.rounds or MOST_OPEN_ENDED_ROUNDS):
            end_match(step, "rounds")
        elif _out_of_chips(match):
            end_match(step, "no_chips")
        elif match.places_left:
            _take_next_place(step)
        elif match.has_agreed_to_stop:
            end_match(step, "agreed")
        else:
            _start_round(step, match.order_of(match.round + 1))
            if match.rules.has_pot and (match.round == 0 or match.rules.ante_every_round):
                _collect_antes(step, range(len(match.players)))


def end_match(step: Step, reason: EndReason) -> None:
    leaders = _leaders(step.match, range(len(step.match.players)))
    if len(leaders) > 1 and step.match.rules.ties == "extra_turn" and reason in _ENDINGS_WITH_TIEBREAK:
        step.change(tie=Result(reason, leaders))
        _start_round(step, leaders)
        next_turn(step)
    else:
        _share_pot(step)
        close(step, Result(reason, leaders))


def close(step: Step, result: Result) -> None:
    step.change(result=result, places_left=())
    step.announce("match_ended")


def too_few_remain(match: Match) -> bool:
    remaining = [player for player in match.players if not player.left]
    if len(remaining) == len(match.players):
        return False
    had_people = any(player.is_person for player in match.players)
    people_gone = had_people and not any(player.is_person for player in remaining)
    return people_gone or len(remaining) < (2 if match.rules.has_pot else 1)


def _out_of_chips(match: Match) -> bool:
    playing = [player for player in match.players if player.is_playing]
    if match.rules.rounds is not None:
        return not playing
    return not any(player.is_person for player in playing) or (match.rules.has_pot and len(playing) < 2)


def _start_round(step: Step, places: tuple[int, ...]) -> None:
    step.change(round=step.match.round + 1, places_left=places, round_has_cards=False)
    step.announce("round_started")


def _next_tiebreak_place(step: Step, tie: Result) -> None:
    match = step.match
    if not match.places_left:
        winners = _leaders(match, tie.winners) or _leaders(match, range(len(match.players)))
        _share_pot(step)
        close(step, Result(tie.reason, winners))
        return
    if match.rules.has_pot and not match.pot and match.players[match.places_left[0]].is_playing:
        _collect_antes(step, tie.winners)
    _take_next_place(step)


def _take_next_place(step: Step) -> None:
    seat = step.match.places_left[0]
    step.change(places_left=step.match.places_left[1:])
    if not step.match.players[seat].is_playing:
        return
    if _needs_shuffle(step.match):
        step.change(pack=step.match.pack + 1, position=0, seen=NOTHING_SEEN)
        step.announce("pack_shuffled")
    match = step.match
    is_tiebreak = match.tie is not None
    step.change(turn=Turn(match.turns_played + 1, match.round, seat, is_tiebreak, match.pack, match.position))
    step.announce("turn_started")


def _needs_shuffle(match: Match) -> bool:
    if match.pack == 0 or match.cards_remaining < match.rules.short_pack:
        return True
    match match.rules.reshuffle:
        case "when_short":
            return False
        case "every_turn":
            return match.position > 0
        case "every_round":
            return match.position > 0 and not match.round_has_cards
        case _:
            assert_never(match.rules.reshuffle)


def _collect_antes(step: Step, seats: Iterable[int]) -> None:
    payers = [seat for seat in seats if step.match.players[seat].is_playing]
    payments = tuple((seat, step.transfer("ante", seat, POT, step.match.rules.ante)) for seat in payers)
    if payments:
        step.announce("antes_paid", payments=payments)
        step.announce_seats()


def _share_pot(step: Step) -> None:
    sharers = [seat for seat, player in enumerate(step.match.players) if not player.left]
    share = step.match.pot // len(sharers) if sharers else 0
    if share:
        payments = tuple((seat, step.transfer("share", POT, seat, share)) for seat in sharers)
        step.announce("pot_shared", payments=payments)
        step.announce_seats()


def _leaders(match: Match, seats: Iterable[int]) -> tuple[int, ...]:
    piles = {seat: match.players[seat].chips for seat in seats if not match.players[seat].left}
    return tuple(seat for seat, chips in piles.items() if chips == max(piles.values()))
