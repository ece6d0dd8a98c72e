"""The exact odds of the current decision, as JSON."""

from operator import itemgetter
from typing import Annotated, assert_never, cast

from typing_extensions import Doc, TypedDict

from games.bots import odds
from games.engine.legal import ACE_CALLS, bet_or_pass
from games.engine.moves import AceCall, Direction, Move
from games.engine.state import Match

_PLACES = 9
_gain = itemgetter("expected_gain")
_Figures = dict[str, float]
"""The fields of a `ChancesDocument`, before rounding."""


class ChancesDocument(TypedDict):
    win: float
    lose: float
    post: float
    expected_gain: Annotated[float, Doc("Per chip, for the smallest bet.")]
    expected_gain_at_max: Annotated[float, Doc("Per chip, for the largest bet, whose penalty the pile may cap.")]


class OddsDocument(ChancesDocument):
    """Exact odds, from the cards that a spectator has not seen. Where there is a choice, those of the best one."""

    unseen: Annotated[int, Doc("How many cards that is.")]
    choices: Annotated[dict[str, ChancesDocument] | None, Doc("By direction or by ace call.")]


PlayedOdds = Annotated[ChancesDocument | None, Doc("Of the direction or ace call chosen. With none, as in `odds`.")]


def odds_document(match: Match) -> OddsDocument | None:
    """The odds of the best choice. For an ace call or a pair, `choices` also has the odds of each choice."""
    turn = match.open_turn
    match turn.phase:
        case "deal" | "done":
            return None
        case "call_ace":
            return _best_of(match, {call: _after_call(match, call) for call in ACE_CALLS})
        case "bet" | "raise":
            unseen, values = odds.unseen_cards(match), turn.post_values
            if turn.is_pair:
                ways = odds.directions_for(match.rules, values)
                return _best_of(match, {str(way): _figures(match, unseen, values, way) for way in ways})
            return {**_rounded(_figures(match, unseen, values, None)), "unseen": sum(unseen), "choices": None}
        case _:
            assert_never(turn.phase)


def played_odds(odds: OddsDocument | None, move: Move) -> ChancesDocument | None:
    """The odds of the direction or ace call that the move chose. If it chose none, the same as `odds`."""
    if odds is None:
        return None
    chosen = (odds["choices"] or {}).get(move.direction or move.ace or "", odds)
    return cast(ChancesDocument, {name: dict(chosen)[name] for name in ChancesDocument.__annotations__})


def _best_of(match: Match, choices: dict[str, _Figures]) -> OddsDocument:
    rounded = {name: _rounded(figures) for name, figures in choices.items()}
    best = max(rounded.values(), key=_gain)
    return {**best, "unseen": sum(odds.unseen_cards(match)), "choices": rounded}


def _figures(match: Match, unseen: odds.Counts, values: odds.Values, direction: Direction | None) -> _Figures:
    chances = odds.third_card_chances(match.rules, unseen, values, direction)
    if match.rules.has_pot:
        limits = bet_or_pass(match, values)["bet"]
        at_least, at_most = (
            odds.mean(odds.bet_prospect(match, chances, bet)) / bet for bet in (limits["min"], limits["max"])
        )
    else:
        at_least = at_most = odds.red_dog_gain_per_chip(chances, values)
    return {
        "win": chances.win,
        "lose": chances.lose,
        "post": chances.post,
        "expected_gain": at_least,
        "expected_gain_at_max": at_most,
    }


def _after_call(match: Match, call: AceCall) -> _Figures:
    """The odds after this ace call, averaged over the possible second posts if that card is not dealt yet."""
    futures = []
    for chance, values, unseen in odds.posts_after_call(match, call):
        by_direction = (_figures(match, unseen, values, way) for way in odds.directions_for(match.rules, values))
        futures.append((chance, max(by_direction, key=_gain)))
    names = ChancesDocument.__annotations__
    return {name: sum(chance * figures[name] for chance, figures in futures) for name in names}


def _rounded(figures: _Figures) -> ChancesDocument:
    return cast(ChancesDocument, {name: round(value, _PLACES) for name, value in figures.items()})
