"""The exact odds of the decision at hand, as JSON."""

from games.bots import odds
from games.documents.play import Document
from games.engine.legal import ACE_CALLS, bet_or_pass
from games.engine.state import Match

_PLACES = 9


def odds_document(match: Match) -> Document | None:
    """The best choice's figures, with every choice's under `choices` where there is one to make."""
    turn = match.open_turn
    if turn.phase in ("deal", "done"):
        return None
    unseen = odds.unseen_cards(match)
    if turn.phase == "call_ace":
        choices = {call: _after_call(match, call) for call in ACE_CALLS}
    elif turn.is_pair:
        ways = odds.directions_for(match.rules, turn.post_values)
        choices = {str(way): _figures(match, unseen, turn.post_values, way) for way in ways}
    else:
        return {**_rounded(_figures(match, unseen, turn.post_values, None)), "unseen": sum(unseen), "choices": None}
    rounded = {name: _rounded(figures) for name, figures in choices.items()}
    return {**max(rounded.values(), key=_gain), "unseen": sum(unseen), "choices": rounded}


def _figures(match: Match, unseen: odds.Counts, values: odds.Values, direction: str | None) -> Document:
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


def _after_call(match: Match, call: str) -> Document:
    """Averaged over the second post while it is unknown."""
    totals: Document = {}
    for chance, values, unseen in odds.posts_after_call(match, call):
        best = max(
            (_figures(match, unseen, values, way) for way in odds.directions_for(match.rules, values)), key=_gain
        )
        totals = {name: totals.get(name, 0) + chance * figure for name, figure in best.items()}
    return totals


def _gain(figures: Document) -> float:
    return float(figures["expected_gain"])


def _rounded(figures: Document) -> Document:
    return {name: round(figure, _PLACES) for name, figure in figures.items()}
