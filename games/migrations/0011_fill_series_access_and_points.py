"""Gives stored tables their series and access rows, and finished seats their points.

The rating is written out as release 1.0 had it, because that is what the stored standings were made with.
"""

from collections.abc import Iterator
from datetime import UTC
from itertools import groupby
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F, Q
from django.db.models.functions import Coalesce

LISTS = {"watcher": "watchers", "removed": "removed"}
STRENGTH = {"easy": 0.0, "medium": 0.25, "hard": 0.5, "expert": 1.0, None: 1.0}
PERIOD_FORMATS = ("all", "%Y-%m", "%G-W%V", "%Y-%m-%d")
BATCH_SIZE = 500


def rows(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor, model: str) -> Any:
    return apps.get_model(model).objects.using(schema_editor.connection.alias)


def fill_series(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    schema_editor.execute(
        "INSERT INTO games_series (id, keeper, has_host, invites_open, rematches_open, in_standings)"
        " SELECT id, '', true, true, true, true FROM games_table WHERE series_id IS NULL"
    )
    rows(apps, schema_editor, "games.Table").update(in_series=Coalesce("series", "id"))


def empty_series(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tables = rows(apps, schema_editor, "games.Table")
    tables.filter(place_in_series__gt=0).update(series=F("in_series"))


def fill_access(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tables, access, users = (
        rows(apps, schema_editor, name) for name in ("games.Table", "games.Access", "accounts.User")
    )
    with_lists = tables.filter(~Q(watchers=[]) | ~Q(removed=[])).values("in_series")
    ordered = tables.filter(in_series__in=with_lists).order_by("in_series", "place_in_series")
    ordered = ordered.only("in_series", "place_in_series", *LISTS.values())
    for series_id, series in groupby(ordered.iterator(), attrgetter("in_series_id")):
        runs = list(runs_in(list(series)))
        is_open = dict(users.filter(id__in={run["user_id"] for run in runs}).values_list("id", "is_active"))
        access.bulk_create(
            access.model(series_id=series_id, **run)
            for run in runs
            # A guest may have been dropped since, and a closed account does not keep a watcher's place.
            if run["user_id"] in is_open and (is_open[run["user_id"]] or run["role"] == "removed")
        )
    # How people came was not stored, but the only way to a private table is an invite.
    # It does not last past a reset of the invites, unless its holder was still seated then.
    schema_editor.execute(
        "INSERT INTO games_access (series_id, user_id, role, since)"
        " SELECT t.in_series_id, s.user_id, 'invited', min(t.place_in_series)"
        " FROM games_seat s JOIN games_table t ON t.id = s.table_id"
        " WHERE t.visibility = 'private' AND s.kind = 'player' AND s.user_id IS NOT NULL"
        " AND t.in_series_id IN (SELECT in_series_id FROM games_table WHERE place_in_series = 1)"
        " AND NOT EXISTS (SELECT 1 FROM games_table later WHERE later.series_id = t.in_series_id"
        "   AND later.invites_reset_at >= t.created_at"
        "   AND (s.has_left OR t.invites_reset_at IS NULL OR t.invites_reset_at <> later.invites_reset_at))"
        " GROUP BY t.in_series_id, s.user_id"
    )


def runs_in(series: list[Any]) -> Iterator[dict[str, Any]]:
    """Each run of consecutive tables whose list has the same account."""
    for role, column in LISTS.items():
        since: dict[str, int] = {}
        for table in series:
            listed = getattr(table, column)
            for user in [user for user in since if user not in listed]:
                yield {"role": role, "user_id": UUID(user), "since": since.pop(user), "until": table.place_in_series}
            for user in listed:
                since.setdefault(user, table.place_in_series)
        yield from ({"role": role, "user_id": UUID(user), "since": place} for user, place in since.items())


def empty_access(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tables = rows(apps, schema_editor, "games.Table")
    for row in rows(apps, schema_editor, "games.Access").filter(role__in=LISTS).order_by("id"):
        covered = tables.filter(in_series=row.series_id, place_in_series__gte=row.since)
        for table in covered if row.until is None else covered.filter(place_in_series__lt=row.until):
            getattr(table, LISTS[row.role]).append(row.user_id.hex)
            table.save(update_fields=[LISTS[row.role]])


def fill_points(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    finished = rows(apps, schema_editor, "games.Table").filter(status="finished", voided_at=None, stacked_cards=[])
    tables = finished.only("rules", "progress", "finished_at").prefetch_related("seats__user")
    seats = rows(apps, schema_editor, "games.Seat")
    for table in tables.iterator(BATCH_SIZE):
        everyone = list(table.seats.all())
        if all(seat.kind != "local" for seat in everyone):
            for seat in everyone:
                if seat.user and seat.confirmed:
                    seats.filter(id=seat.id).update(**result_of(seat, everyone, table))


def result_of(seat: Any, everyone: list[Any], table: Any) -> dict[str, Any]:
    winners = table.progress["result"]["winners"]
    rivals = [other for other in everyone if other is not seat and (seat.has_left or not other.has_left)]
    weight = 0.0 if seat.takeover else min(map(strength_of, rivals), default=0.0)
    share = 1 / len(winners) if seat.number in winners else 0.0
    periods = [table.finished_at.astimezone(UTC).strftime(each) for each in PERIOD_FORMATS]
    # A merge leaves a seat with the guest if the account played there too, and takes it out of the standings.
    was_left_behind = seat.user.merged_into_id and seat.user.deactivated_at > table.finished_at
    return {
        "net_chips": seat.chips - (seat.takeover["chips"] if seat.takeover else table.rules["starting_chips"]),
        "points": weight * (share - 1 / (len(rivals) + 1)) if weight else None,
        "periods": None if was_left_behind else periods,
    }


def strength_of(rival: Any) -> float:
    return STRENGTH[rival.takeover["difficulty"] if rival.takeover else rival.difficulty] if rival.confirmed else 0.0


class Migration(migrations.Migration):
    dependencies = [("games", "0010_series_and_access")]
    operations = [
        migrations.RunPython(fill_series, empty_series),
        migrations.RunPython(fill_access, empty_access),
        migrations.RunPython(fill_points, migrations.RunPython.noop),
    ]
