"""What happens between turns: rebuys, antes, shuffles, rounds, tie-breaks and the end of the match."""

from collections.abc import Iterable
from typing import assert_never

from games.engine.options import MOST_OPEN_ENDED_ROUNDS
from games.engine.state import NOTHING_SEEN, EndReason, Match, Result, Turn, WaitingPosts
from games.engine.step import HOUSE, POT, Step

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
            _rebuy(step)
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
    step.change(result=result, places_left=(), waiting_posts=())
    step.announce_waiting_posts()
    step.announce("match_ended")


def too_few_remain(match: Match) -> bool:
    remaining = [player for player in match.players if not player.left]
    if len(remaining) == len(match.players):
        return False
    had_people = any(player.is_person for player in match.players)
    people_gone = had_people and not any(player.is_person for player in remaining)
    return people_gone or len(remaining) < (2 if match.rules.has_pot else 1)


def _out_of_chips(match: Match) -> bool:
    if match.rules.rounds is not None:
        return not any(map(match.can_play_on, match.players))
    playing = [player for player in match.players if match.can_play_on(player)]
    return not any(player.is_person for player in playing) or (match.rules.has_pot and len(playing) < 2)


def _start_round(step: Step, places: tuple[int, ...]) -> None:
    step.change(round=step.match.round + 1, places_left=places, round_has_cards=False, waiting_posts=())
    step.announce_waiting_posts()
    step.announce("round_started")


def _rebuy(step: Step) -> None:
    match, pile = step.match, step.match.rules.starting_chips
    buyers = [seat for seat, player in enumerate(match.players) if not player.chips and match.chips_to_buy(player)]
    for seat in buyers:
        step.transfer("buy_in", HOUSE, seat, pile)
        step.change_player(seat, bought_in=match.players[seat].bought_in + pile)
    if buyers:
        step.announce("chips_rebought", payments=tuple((seat, pile) for seat in buyers))
        step.announce_seats()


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
    if step.match.rules.dealing == "in_turn":
        _shuffle_if_due(step, seats=1)
    elif not step.match.waiting_posts:
        _deal_to_everyone(step, (seat, *step.match.places_left))
    match = step.match
    waiting, is_tiebreak = match.posts_waiting_for(seat), match.tie is not None
    position = waiting.position if waiting else match.position
    step.change(turn=Turn(match.turns_played + 1, match.round, seat, is_tiebreak, match.pack, position))
    step.announce("turn_started")


def _deal_to_everyone(step: Step, places: Iterable[int]) -> None:
    """A seat that is not playing now cannot play again in this round, so each turn will find its posts."""
    seats = [seat for seat in places if step.match.players[seat].is_playing]
    _shuffle_if_due(step, len(seats))
    dealt = []
    for seat in seats:
        position = step.match.position
        dealt.append(WaitingPosts(seat, position, (step.turn_up(position), step.turn_up(position + 1))))
    step.change(waiting_posts=tuple(dealt))
    step.announce_waiting_posts()


def discard_posts(step: Step) -> None:
    """Those that wait for a seat that is no longer playing."""
    if waiting := step.match.waiting_posts:
        step.change(waiting_posts=tuple(each for each in waiting if step.match.players[each.seat].is_playing))


def _shuffle_if_due(step: Step, seats: int) -> None:
    if _needs_shuffle(step.match, seats):
        step.change(pack=step.match.pack + 1, position=0, seen=NOTHING_SEEN)
        step.announce("pack_shuffled")


def _needs_shuffle(match: Match, seats: int) -> bool:
    """Before this many seats are dealt to."""
    if match.pack == 0 or match.cards_remaining < max(match.rules.short_pack, 3 * seats):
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
        discard_posts(step)
        step.announce_waiting_posts()


def _share_pot(step: Step) -> None:
    sharers = [seat for seat, player in enumerate(step.match.players) if not player.left]
    share = step.match.pot // len(sharers) if sharers else 0
    if share:
        payments = tuple((seat, step.transfer("share", POT, seat, share)) for seat in sharers)
        step.announce("pot_shared", payments=payments)
        step.announce_seats()


def _leaders(match: Match, seats: Iterable[int]) -> tuple[int, ...]:
    piles = {seat: match.players[seat].net_pile for seat in seats if not match.players[seat].left}
    return tuple(seat for seat, chips in piles.items() if chips == max(piles.values()))
