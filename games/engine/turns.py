"""One turn, from the deal to its settlement, in a pot game and in Red Dog."""

from typing import Required, TypedDict, Unpack, assert_never

from games.engine import payouts
from games.engine.cards import ACE, rank_of, spread_between
from games.engine.legal import is_forced
from games.engine.moves import IllegalActionError, Move, is_table_action, refuse_unknown
from games.engine.state import Match, Outcome, Phase
from games.engine.step import BANK, POT, EventType, Step
from inbetween_api.sentences import say


class Settlement(TypedDict, total=False):
    outcome: Required[Outcome]
    multiplier: int


def play_decision(step: Step, move: Move) -> None:
    """Play a checked decision. If it settles the turn, the match is left with no open turn."""
    match move.action:
        case "deal":
            _deal(step, move.amount)
        case "call_ace":
            step.change_turn(ace_call=move.ace)
            if len(step.match.open_turn.posts) == 1:
                _deal_second_post(step)
            _open_betting(step, "ace_called")
        case "pass":
            settle(step, step.match, outcome="pass")
        case "bet":
            step.change_turn(bet=move.amount, direction=move.direction, post_bet=move.post_bet or None)
            _settle_pot_bet(step)
        case "raise" | "stand":
            step.change_turn(raised=move.amount)
            _settle_red_dog(step)
        case _ if is_table_action(move.action):
            raise IllegalActionError(say("{action} is not a decision.", action=move.action))
        case _:
            refuse_unknown(move.action)


def settle(step: Step, before: Match, **details: Unpack[Settlement]) -> None:
    chips = step.match.player_on_turn.chips
    net = chips - before.player_on_turn.chips
    step.change_turn(phase="done", net=net, chips_after=chips, pot_after=step.match.pot, **details)
    step.announce("turn_settled", before=before)
    step.change(turn=None, turns_played=step.match.turns_played + 1)


def _deal(step: Step, wager: int | None) -> None:
    match = step.match
    waiting = match.posts_waiting_for(match.open_turn.seat)
    posts = waiting.posts if waiting else (step.show_card(0),)
    step.change(round_has_cards=True, waiting_posts=tuple(each for each in match.waiting_posts if each != waiting))
    step.change_turn(posts=posts, bet=wager)
    is_called_early = match.rules.aces == "call_early" and rank_of(posts[0]) == ACE
    if not (waiting or is_called_early):
        _deal_second_post(step)
    if is_called_early or _has_an_ace_to_call(step.match):
        step.change_turn(phase="call_ace")
        step.announce("posts_dealt")
    else:
        _open_betting(step, "posts_dealt")


def _has_an_ace_to_call(match: Match) -> bool:
    """With both posts showing."""
    rules, posts = match.rules, match.open_turn.posts
    callable_posts = posts if rules.aces == "call_either" else posts[:1] if rules.aces == "call" else ()
    return ACE in map(rank_of, callable_posts) and not is_forced(match, payouts.post_values(rules, posts, "high"))


def _deal_second_post(step: Step) -> None:
    turn = step.match.open_turn
    step.change_turn(posts=(*turn.posts, step.show_card(1)))
    if step.match.rules.blind_pot:
        step.change(position=turn.position + 3)


def _open_betting(step: Step, event_type: EventType) -> None:
    rules, turn = step.match.rules, step.match.open_turn
    first, second = payouts.post_values(rules, turn.posts, turn.ace_call)
    has_choice = bool(spread_between(first, second)) or (first == second and rules.pairs == "higher_lower")
    phase: Phase = ("bet" if rules.has_pot else "raise") if has_choice else "done"
    step.change_turn(post_values=(first, second), phase=phase)
    step.announce(event_type)
    step.announce_waiting_posts()
    if has_choice:
        return
    if rules.has_pot:
        _settle_no_gap(step)
    elif first == second:
        _settle_red_dog(step)
    else:
        settle(step, step.match, outcome="push")


def _settle_no_gap(step: Step) -> None:
    before, rules, turn = step.match, step.match.rules, step.match.open_turn
    if payouts.earns_pair_bonus(rules, turn.post_values):
        step.transfer("bonus", POT, turn.seat, min(rules.pair_bonus, before.pot))
    else:
        step.transfer("fee", turn.seat, POT, rules.no_gap_fee)
    settle(step, before, outcome="no_gap")
    if rules.on_no_gap == "deal_again" and step.match.players[turn.seat].is_playing:
        step.change(places_left=(turn.seat, *step.match.places_left))


def _turn_third_card(step: Step) -> tuple[int, payouts.ThirdCardOutcome]:
    """The third card's rank, and what it means for the bet."""
    turn = step.match.open_turn
    if step.match.rules.dealing == "all_first":
        step.change_turn(third_position=step.match.position)
        card = step.turn_up(step.match.position)
    else:
        card = step.show_card(2)
    value = payouts.third_value(step.match.rules, turn.post_values, rank_of(card))
    step.change_turn(third=card, third_value=value)
    return rank_of(card), payouts.outcome_of(turn.post_values, value, turn.direction)


def _settle_pot_bet(step: Step) -> None:
    before, rules, turn = step.match, step.match.rules, step.match.open_turn
    bet, side_bet = turn.bet or 0, turn.post_bet or 0
    rank, outcome = _turn_third_card(step)
    multiplier = 1
    match outcome:
        case "post":
            multiplier = payouts.post_multiplier(rules, turn.post_values, rank)
            step.transfer("post_bet", POT, turn.seat, side_bet * rules.post_bet_odds)
            step.transfer("penalty", turn.seat, POT, bet * multiplier)
        case "win":
            step.transfer("post_bet", turn.seat, POT, side_bet)
            step.transfer("win", POT, turn.seat, bet)
        case "lose":
            step.transfer("post_bet", turn.seat, POT, side_bet)
            step.transfer("loss", turn.seat, POT, bet)
        case _:
            assert_never(outcome)
    settle(step, before, outcome=outcome, multiplier=multiplier)


def _settle_red_dog(step: Step) -> None:
    before, turn = step.match, step.match.open_turn
    stake = (turn.bet or 0) + (turn.raised or 0)
    _, outcome = _turn_third_card(step)
    if turn.is_pair and outcome != "post":
        settle(step, before, outcome="push")
    elif turn.is_pair or outcome == "win":
        payout = payouts.RED_DOG_THREE_OF_A_KIND if turn.is_pair else payouts.red_dog_payout(turn.spread or 0)
        step.transfer("win", BANK, turn.seat, stake * payout)
        settle(step, before, outcome="win", multiplier=payout)
    else:
        step.transfer("loss", turn.seat, BANK, stake)
        settle(step, before, outcome=outcome, multiplier=1)
