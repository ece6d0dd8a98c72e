"""What a finished match adds to its players' records. docs/history.md explains the rating."""

from datetime import datetime

from django.db.models import F

from games.engine.state import Match
from games.models import Standing, storage
from games.models.game import Game, Sitter
from games.models.ranking import ALL, PERIODS, period_key
from games.models.storage import Row
from games.selectors import rating
from games.selectors.rating import outcome_for as outcome_for


def standings_rows(game: Game, now: datetime) -> list[Row]:
    table, match = game.table, game.match
    if match is None or rating.why_not_counted(game):
        return []
    return [
        {"user_id": seat.user_id.hex, "period": period_key(period, now), "preset": preset, **totals}
        for seat in game.seats
        if seat.user_id and seat.confirmed and (totals := _totals(game, match, seat))
        for period in PERIODS
        for preset in (ALL, table.preset)
    ]


def take_out_of_standings(game: Game) -> None:
    """Undo what a finished match added, leaving no standing that has no match in it."""
    rows = standings_rows(game, game.table.finished_at) if game.table.finished_at else []
    storage.add_to_standings([row | {total: -row[total] for total in storage.TOTALS} for row in rows])
    theirs = Standing.objects.filter(user__in={row["user_id"] for row in rows})
    theirs.alias(matches=F("wins") + F("draws") + F("losses")).filter(matches__lte=0).delete()


def _totals(game: Game, match: Match, seat: Sitter) -> Row:
    outcome, winners = outcome_for(match, seat.number), match.result.winners if match.result else ()
    rivals, weight = rating.rivals_of(game, seat), rating.weight_of(game, seat)
    share = 1 / len(winners) if seat.number in winners else 0.0
    return {
        "wins": int(outcome == "win"),
        "draws": int(outcome == "draw"),
        "losses": int(outcome == "loss"),
        "net_chips": game.net_chips(seat),
        "rated_matches": int(weight > 0),
        "points": weight * (share - 1 / (len(rivals) + 1)),
    }
