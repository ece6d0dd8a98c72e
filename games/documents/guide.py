"""A table's rules as a player would have them explained."""

from itertools import groupby
from typing import Annotated

from typing_extensions import Doc, TypedDict

from games.engine import payouts
from games.engine.cards import ACE, ACE_HIGH, SIX
from games.engine.options import Aces, Reshuffle
from games.engine.rules import Rules

_WIDEST_SPREAD = 11
_ACES: dict[Aces, str] = {
    "high": "Aces are high.",
    "low": "Aces are low.",
    "call": "If your first card is an ace, you call it high or low once you have seen both. Other aces are high.",
    "call_early": "If your first card is an ace, you call it high or low before the second. Other aces are high.",
    "call_either": "If either card is an ace, you call it high or low. Of two aces, you call the first.",
}
_SHUFFLES: dict[Reshuffle, str] = {
    "when_short": "only when the pack runs short, so it pays to remember what has gone",
    "every_turn": "for every turn",
    "every_round": "for every round",
}


class GuideSection(TypedDict):
    title: str
    lines: list[str]


class Payout(TypedDict):
    hand: str
    pays: Annotated[int, Doc("To 1.")]


class GuideDocument(TypedDict):
    sections: list[GuideSection]
    pay_table: Annotated[list[Payout], Doc("Empty in a game with a pot.")]


def guide_document(rules: Rules, turn_seconds: int | None = None) -> GuideDocument:
    play = (
        {"Your turn": _pot_turn(rules), "Special cards": _special_cards(rules)}
        if rules.has_pot
        else {"Your turn": _red_dog_turn(rules)}
    )
    sections = {
        "The aim": _aim(rules),
        **play,
        "The end": _ending(rules),
        "The cards and the clock": _dealing(rules, turn_seconds),
    }
    return {
        "sections": [{"title": title, "lines": list(filter(None, lines))} for title, lines in sections.items()],
        "pay_table": [] if rules.has_pot else _pay_table(),
    }


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _if(condition: object, line: str) -> str:
    return line if condition else ""


def _aim(rules: Rules) -> list[str]:
    chips = _count(rules.starting_chips, "chip")
    if rules.seats == 1:
        return [f"You start with {chips}, and play against the bank. Finish with more to win."]
    when = "before every round" if rules.ante_every_round else "at the start"
    refills = ", and again whenever it is emptied" if rules.on_empty_pot == "ante" else ""
    return [
        f"Everyone starts with {chips}. The biggest pile at the end wins.",
        _if(rules.has_pot, f"Everyone pays {_count(rules.ante, 'chip')} into the pot {when}{refills}."),
    ]


def _pot_turn(rules: Rules) -> list[str]:
    limit = f", or {_count(rules.max_bet, 'chip')} if that is less" if rules.max_bet else ""
    return [
        "You are dealt two cards, called the posts. Bet that the next card will fall between them"
        + (", or pass." if rules.allow_pass else ". You cannot pass."),
        f"Bet from {_count(rules.min_bet, 'chip')} up to the pot or your pile{limit}.",
        _if(rules.half_pot_first_round, "In the first round you may bet only half the pot."),
        "If it falls between, you take your bet from the pot. If it falls outside, your bet goes into the pot.",
        _if(rules.blind_pot, "The third card is dealt face down, and nobody sees it unless you bet."),
        _if(
            rules.post_bet, f"You may add a side bet that the card matches a post. It pays {rules.post_bet_odds} to 1."
        ),
    ]


def _special_cards(rules: Rules) -> list[str]:
    bets_on_pairs = rules.pairs == "higher_lower"
    no_gap = "neighbours, such as a 7 and an 8" + _if(not bets_on_pairs, ", or a pair")
    fee = f"you pay {_count(rules.no_gap_fee, 'chip')} and " if rules.no_gap_fee else ""
    then = "you are dealt again" if rules.on_no_gap == "deal_again" else "your turn ends"
    return [
        *_post_costs(rules),
        _ACES[rules.aces],
        f"With {no_gap}, nothing can fall between: {fee}{then}.",
        _if(bets_on_pairs, "With a pair, you bet that the next card is higher, or that it is lower."),
        _if(rules.pair_bonus, f"A pair takes {_count(rules.pair_bonus, 'chip')} from the pot, and pays nothing."),
        _if(rules.auto_pot, "With a high ace and a 2, you must bet the most that you can."),
    ]


def _post_costs(rules: Rules) -> list[str]:
    """Asked of the engine, with a hand of each kind, so that the guide cannot disagree with it."""
    other_rank = SIX + 1
    usual = payouts.post_multiplier(rules, (2, 7), other_rank)
    on_a_pair = payouts.post_multiplier(rules, (7, 7), other_rank)
    on_an_ace, on_sixes = (
        payouts.post_multiplier(rules, (2, ACE_HIGH), ACE),
        payouts.post_multiplier(rules, (6, 6), SIX),
    )
    return [
        f"A card that matches a post loses {'your bet' if usual == 1 else f'{usual} times your bet'}.",
        _if(on_an_ace > usual, f"Matching an ace loses {on_an_ace} times your bet."),
        _if(on_a_pair > usual and rules.pairs == "higher_lower", f"Matching a pair loses {on_a_pair} times your bet."),
        _if(on_sixes > on_a_pair, f"A third six loses {on_sixes} times your bet."),
    ]


def _red_dog_turn(rules: Rules) -> list[str]:
    return [
        f"Wager from {rules.min_bet:,} to {_count(rules.max_bet or 0, 'chip')}, and two cards are dealt.",
        _ACES[rules.aces],
        "If any values lie between them, stand, or raise by up to your wager. Then the third card is dealt.",
        "If it falls between, the bank pays by the pay table. Otherwise you lose what you staked.",
        "With neighbours, such as a 7 and an 8, you keep your wager.",
        "With a pair you get a third card. Three of a kind wins, and otherwise you keep your wager.",
    ]


def _pay_table() -> list[Payout]:
    table: list[Payout] = []
    for pays, group in groupby(range(1, _WIDEST_SPREAD + 1), payouts.red_dog_payout):
        first, *more = group
        table.append({"hand": f"{first}{'+' if more else ''} between", "pays": pays})
    return [*table, {"hand": "Three of a kind", "pays": payouts.RED_DOG_THREE_OF_A_KIND}]


def _ending(rules: Rules) -> list[str]:
    length = f"The match lasts {_count(rules.rounds, 'round')}, or until" if rules.rounds else "The match goes on until"
    level = (
        "those who are level play one more turn each, and only they can win"
        if rules.ties == "extra_turn"
        else "it is a draw"
    )
    return [
        f"{length} {'you vote' if rules.seats == 1 else 'everyone votes'} to stop.",
        f"It also ends when {_out_of_chips(rules)}.",
        _if(rules.has_pot and rules.on_empty_pot == "end", "It also ends when someone takes the whole pot."),
        _if(rules.seats > 1, f"If the top piles are level, {level}."),
        _if(rules.has_pot, "The last pot is shared equally. Chips that do not divide stay in it."),
        "Leaving in mid-match is a loss.",
    ]


def _out_of_chips(rules: Rules) -> str:
    if rules.seats == 1:
        return "your chips run out"
    if rules.rounds:
        return "everyone's chips run out"
    return "the chips run out for every person" + _if(rules.has_pot, ", or for all but one player")


def _dealing(rules: Rules, turn_seconds: int | None) -> list[str]:
    clock = (
        f"You have {_count(turn_seconds, 'second')} for each decision. Then it is played for you."
        if turn_seconds
        else ""
    )
    return [
        f"The pack is {_count(rules.decks, 'deck')}, shuffled {_SHUFFLES[rules.reshuffle]}.",
        clock or "There is no clock, but anyone can hurry a player who has gone quiet.",
    ]
