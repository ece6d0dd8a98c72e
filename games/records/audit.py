"""Checks that the ledger adds up to every pile and pot, and that no record is missing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Count, F, OuterRef, QuerySet, Subquery, Sum

from games.documents.play import account_name
from games.engine.step import BANK, HOUSE, POT
from games.models import Event, Table, Transfer, Turn, storage
from games.models.game import Game

_BATCH_SIZE = 200


def in_batches(rows: QuerySet[Any]) -> Iterator[list[UUID]]:
    """The rows' ids, a batch at a time so that memory stays flat."""
    ids = rows.order_by("id").values_list("id", flat=True)
    batch = list(ids[:_BATCH_SIZE])
    while batch:
        yield batch
        batch = list(ids.filter(id__gt=batch[-1])[:_BATCH_SIZE])


def audit_all() -> Iterator[tuple[Game, list[str]]]:
    """Every table with its faults."""
    for games in map(storage.load_games, in_batches(Table.objects.all())):
        yield from zip(games, audit(games), strict=True)


def audit(games: Sequence[Game]) -> list[list[str]]:
    """Each game's faults. It is safe during play: a table that changes while it is being checked is checked again."""
    ids = [game.table.id for game in games]
    balances: dict[UUID, Counter[str]] = defaultdict(Counter)
    flows = Transfer.objects.filter(table__in=ids).values_list("table", "source", "target")
    for table_id, source, target, amount in flows.annotate(Sum("amount")):
        balances[table_id][source] -= amount
        balances[table_id][target] += amount
    counts = {
        row["id"]: row
        for row in Table.objects.filter(id__in=ids).values(
            "id", now_at=F("version"), turn_rows=_count(Turn), transfer_rows=_count(Transfer), event_rows=_count(Event)
        )
    }
    return [
        list(_faults(game, balances[table_id], counts[table_id]))
        if counts[table_id]["now_at"] == game.table.version
        else audit(storage.load_games([table_id]))[0]
        for table_id, game in zip(ids, games, strict=True)
    ]


def _count(model: type[Turn | Transfer | Event]) -> Subquery:
    return Subquery(model.objects.filter(table=OuterRef("id")).values("table").annotate(rows=Count("*")).values("rows"))


def _faults(game: Game, balances: Counter[str], counts: Mapping[str, Any]) -> Iterator[str]:
    table, players = game.table, game.match.players if game.match else ()
    held = {account_name(number): player.chips for number, player in enumerate(players)}
    held |= {POT: table.pot, HOUSE: -sum(table.rules["starting_chips"] + player.bought_in for player in players)}
    for account in sorted((held.keys() | balances.keys()) - {BANK}):
        if held.get(account, 0) != balances[account]:
            yield f"{account} holds {held.get(account, 0)}, but the ledger gives {balances[account]}"
    turns = game.match.turns_played if game.match else 0
    for kind, expected in (("turn", turns), ("transfer", table.ledger_length), ("event", table.version)):
        if (found := counts[f"{kind}_rows"] or 0) != expected:
            yield f"there should be {expected} {kind}s, but {found} are stored"
