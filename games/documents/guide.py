"""A table's rules as a player would have them explained."""

from itertools import groupby
from typing import Annotated

from typing_extensions import Doc, TypedDict

from games.engine import payouts
from games.engine.cards import ACE, ACE_HIGH, SIX
from games.engine.legal import round_down, round_up
from games.engine.options import Aces
from games.engine.rules import Rules
from inbetween_api.sentences import joined, say

_WIDEST_SPREAD = 11
_ACES: dict[Aces, str] = {
    "high": say("Aces are high."),
    "low": say("Aces are low."),
    "call": say("If your first card is an ace, you call it high or low once you have seen both. Other aces are high."),
    "call_early": say("If your first card is an ace, you call it high or low before the second. Other aces are high."),
    "call_either": say("If either card is an ace, you call it high or low. Of two aces, you call the first."),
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
        {say("Your turn"): _pot_turn(rules), say("Special cards"): _special_cards(rules)}
        if rules.has_pot
        else {say("Your turn"): _red_dog_turn(rules)}
    )
    sections = {
        say("The aim"): _aim(rules),
        **play,
        say("The end"): _ending(rules),
        say("The cards and the clock"): _dealing(rules, turn_seconds),
    }
    return {
        "sections": [{"title": title, "lines": list(filter(None, lines))} for title, lines in sections.items()],
        "pay_table": [] if rules.has_pot else _pay_table(),
    }


def _chips(count: int) -> str:
    return say("{count:,} chip", "{count:,} chips", count=count)


def _if(condition: object, line: str) -> str:
    return line if condition else ""


def _aim(rules: Rules) -> list[str]:
    chips = _chips(rules.starting_chips)
    if rules.seats == 1:
        return [say("You start with {chips}, and play against the bank. Finish with more to win.", chips=chips)]
    biggest_wins = say("Everyone starts with {chips}. The biggest pile at the end wins.", chips=chips)
    return [
        *(_rebuys(rules) if rules.rebuys else [biggest_wins]),
        _if(rules.has_pot, _antes(rules)),
    ]


def _rebuys(rules: Rules) -> list[str]:
    chips = _chips(rules.starting_chips)
    return [
        say("Everyone starts with {chips}. The biggest pile at the end wins, once rebuys are taken off.", chips=chips),
        say(
            "If you run out, you get a new pile at the start of the next round. You have {count} such rebuy.",
            "If you run out, you get a new pile at the start of the next round. You have {count} such rebuys.",
            count=rules.rebuys,
        ),
    ]


def _antes(rules: Rules) -> str:
    ante, refills = _chips(rules.ante), rules.on_empty_pot == "ante"
    if rules.ante_every_round and refills:
        return say("Everyone pays {ante} into the pot before every round, and again whenever it is emptied.", ante=ante)
    if rules.ante_every_round:
        return say("Everyone pays {ante} into the pot before every round.", ante=ante)
    if refills:
        return say("Everyone pays {ante} into the pot at the start, and again whenever it is emptied.", ante=ante)
    return say("Everyone pays {ante} into the pot at the start.", ante=ante)


def _pot_turn(rules: Rules) -> list[str]:
    step, odds = rules.bet_step, rules.post_bet_odds
    smallest, limit = round_up(rules.min_bet, step), round_down(rules.max_bet or 0, step)
    least, most = _chips(min(smallest, limit or smallest)), _chips(limit)
    dealt = (
        say("Before each round everyone is dealt two cards face up, called their posts. You then play in turn.")
        if rules.dealing == "all_first"
        else say("You are dealt two cards, called the posts.")
    )
    choice = (
        say("Bet that the next card will fall between them, or pass.")
        if rules.allow_pass
        else say("Bet that the next card will fall between them. You cannot pass.")
    )
    return [
        joined([dealt, choice]),
        say("Bet from {least} up to the pot or your pile, or {most} if that is less.", least=least, most=most)
        if rules.max_bet
        else say("Bet from {least} up to the pot or your pile.", least=least),
        _if(
            step > 1,
            say(
                "Bets go in multiples of {step:,}, unless the most that you can bet is less than that.",
                step=step,
            ),
        ),
        _if(rules.half_pot_first_round, say("In the first round you may bet only half the pot.")),
        say("If it falls between, you take your bet from the pot. If it falls outside, your bet goes into the pot."),
        _if(rules.blind_pot, say("The third card is dealt face down, and nobody sees it unless you bet.")),
        _if(
            rules.post_bet, say("You may add a side bet that the card matches a post. It pays {odds} to 1.", odds=odds)
        ),
    ]


def _special_cards(rules: Rules) -> list[str]:
    bets_on_pairs, bonus = rules.pairs == "higher_lower", _chips(rules.pair_bonus)
    return [
        *_post_costs(rules),
        _ACES[rules.aces],
        _no_gap_but_for_pairs(rules) if bets_on_pairs else _no_gap(rules),
        _if(bets_on_pairs, say("With a pair, you bet that the next card is higher, or that it is lower.")),
        _if(rules.pair_bonus, say("A pair takes {bonus} from the pot, and pays nothing.", bonus=bonus)),
        _if(rules.auto_pot, say("With a high ace and a 2, you must bet the most that you can.")),
    ]


def _no_gap(rules: Rules) -> str:
    fee, deals_again = _chips(rules.no_gap_fee), rules.on_no_gap == "deal_again"
    if rules.no_gap_fee and deals_again:
        return say(
            "With neighbours, such as a 7 and an 8, or a pair, nothing can fall between: "
            "you pay {fee} and you are dealt again.",
            fee=fee,
        )
    if rules.no_gap_fee:
        return say(
            "With neighbours, such as a 7 and an 8, or a pair, nothing can fall between: "
            "you pay {fee} and your turn ends.",
            fee=fee,
        )
    if deals_again:
        return say("With neighbours, such as a 7 and an 8, or a pair, nothing can fall between: you are dealt again.")
    return say("With neighbours, such as a 7 and an 8, or a pair, nothing can fall between: your turn ends.")


def _no_gap_but_for_pairs(rules: Rules) -> str:
    fee, deals_again = _chips(rules.no_gap_fee), rules.on_no_gap == "deal_again"
    if rules.no_gap_fee and deals_again:
        return say(
            "With neighbours, such as a 7 and an 8, nothing can fall between: you pay {fee} and you are dealt again.",
            fee=fee,
        )
    if rules.no_gap_fee:
        return say(
            "With neighbours, such as a 7 and an 8, nothing can fall between: you pay {fee} and your turn ends.",
            fee=fee,
        )
    if deals_again:
        return say("With neighbours, such as a 7 and an 8, nothing can fall between: you are dealt again.")
    return say("With neighbours, such as a 7 and an 8, nothing can fall between: your turn ends.")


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
        say("A card that matches a post loses your bet.")
        if usual == 1
        else say("A card that matches a post loses {count} times your bet.", count=usual),
        _if(on_an_ace > usual, say("Matching an ace loses {count} times your bet.", count=on_an_ace)),
        _if(
            on_a_pair > usual and rules.pairs == "higher_lower",
            say("Matching a pair loses {count} times your bet.", count=on_a_pair),
        ),
        _if(on_sixes > on_a_pair, say("A third six loses {count} times your bet.", count=on_sixes)),
    ]


def _red_dog_turn(rules: Rules) -> list[str]:
    most = _chips(rules.max_bet or 0)
    return [
        say("Wager from {least:,} to {most}, and two cards are dealt.", least=rules.min_bet, most=most),
        _ACES[rules.aces],
        say("If any values lie between them, stand, or raise by up to your wager. Then the third card is dealt."),
        say("If it falls between, the bank pays by the pay table. Otherwise you lose what you staked."),
        say("With neighbours, such as a 7 and an 8, you keep your wager."),
        say("With a pair you get a third card. Three of a kind wins, and otherwise you keep your wager."),
    ]


def _pay_table() -> list[Payout]:
    table: list[Payout] = []
    for pays, group in groupby(range(1, _WIDEST_SPREAD + 1), payouts.red_dog_payout):
        first, *more = group
        hand = say("{count}+ between", count=first) if more else say("{count} between", count=first)
        table.append({"hand": hand, "pays": pays})
    return [*table, {"hand": say("Three of a kind"), "pays": payouts.RED_DOG_THREE_OF_A_KIND}]


def _ending(rules: Rules) -> list[str]:
    level = (
        say("If the top piles are level, those who are level play one more turn each, and only they can win.")
        if rules.ties == "extra_turn"
        else say("If the top piles are level, it is a draw.")
    )
    return [
        _length(rules),
        _out_of_chips(rules),
        _if(rules.rebuys, say("Nobody has run out while they still have a rebuy.")),
        _if(rules.has_pot and rules.on_empty_pot == "end", say("It also ends when someone takes the whole pot.")),
        _if(rules.rebuys, say("Rebuys are taken off before the piles are compared.")),
        _if(rules.seats > 1, level),
        _if(rules.has_pot, say("The last pot is shared equally. Chips that do not divide stay in it.")),
        say("Leaving in mid-match is a loss."),
    ]


def _length(rules: Rules) -> str:
    if rules.rounds and rules.seats == 1:
        return say(
            "The match lasts {count} round, or until you vote to stop.",
            "The match lasts {count} rounds, or until you vote to stop.",
            count=rules.rounds,
        )
    if rules.rounds:
        return say(
            "The match lasts {count} round, or until everyone votes to stop.",
            "The match lasts {count} rounds, or until everyone votes to stop.",
            count=rules.rounds,
        )
    if rules.seats == 1:
        return say("The match goes on until you vote to stop.")
    return say("The match goes on until everyone votes to stop.")


def _out_of_chips(rules: Rules) -> str:
    if rules.seats == 1:
        return say("It also ends when your chips run out.")
    if rules.rounds:
        return say("It also ends when everyone's chips run out.")
    if rules.has_pot:
        return say("It also ends when the chips run out for every person, or for all but one player.")
    return say("It also ends when the chips run out for every person.")


def _dealing(rules: Rules, turn_seconds: int | None) -> list[str]:
    decks = say("{count} deck", "{count} decks", count=rules.decks)
    shuffles = {
        "when_short": say(
            "The pack is {decks}, shuffled only when the pack runs short, so it pays to remember what has gone.",
            decks=decks,
        ),
        "every_turn": say("The pack is {decks}, shuffled for every turn.", decks=decks),
        "every_round": say("The pack is {decks}, shuffled for every round.", decks=decks),
    }
    if not turn_seconds:
        return [shuffles[rules.reshuffle], say("There is no clock, but anyone can hurry a player who has gone quiet.")]
    clock = say(
        "You have {count:,} second for each decision. Then it is played for you.",
        "You have {count:,} seconds for each decision. Then it is played for you.",
        count=turn_seconds,
    )
    return [shuffles[rules.reshuffle], clock]
