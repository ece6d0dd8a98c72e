"""Rematches stored before series existed join one, and a table that was made private stays closed."""

from importlib import import_module

from django.apps import apps
from django.db import connection

from games.models import Table
from tests.support.client import at, by_code, stopped

link_rematches = import_module("games.migrations.0004_link_stored_rematches").link_rematches


def test_stored_rematches_are_linked(host, stranger):
    tables = [host.create(visibility="public")]
    for settings in ({"visibility": "private"}, {}):
        tables.append(host.patch(at(host.rematch(stopped(host.move(tables[-1], "start"), host))), settings))
    before = host.get(at(tables[2], "series"))
    Table.objects.update(previous=None, series=None, place_in_series=0, invites_reset_at=None)
    link_rematches(apps, connection.schema_editor())
    assert host.get(at(tables[2], "series")) == before
    stranger.get(by_code(tables[0]), expect="not_found")
    assert stranger.get(by_code(tables[1]))["id"] == tables[2]["id"]
