"""DATABASE_URL means what it means to psql."""

from urllib.parse import quote

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.utils import ConnectionHandler

from inbetween_api import environment
from rig.server import Server


def connection_for(url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", url)
    return ConnectionHandler({"default": environment.database(None)})["default"].get_connection_params()


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://me@%2Fvar%2Frun%2Fpostgresql:5432/name", {"host": "/var/run/postgresql", "port": "5432"}),
        ("postgresql:///name?host=/run/pg&user=me", {"host": "/run/pg", "user": "me", "dbname": "name"}),
        ("postgres://me:a+b%40%23@[::1]:6/my%20game", {"password": "a+b@#", "host": "::1", "dbname": "my game"}),
        (
            "postgres://me@one:1,two:2/name?connect_timeout=9",
            {"host": "one,two", "port": "1,2", "connect_timeout": "9"},
        ),
        ("postgres://me@host?dbname=other&sslmode=require", {"dbname": "other", "sslmode": "require"}),
        ("postgres://me@host/n?options=-c%20search_path%3Dcards", {"options": "-c search_path=cards"}),
        ("postgres://me@host", {"dbname": "me"}),
        ("postgres://?service=cards", {"service": "cards", "dbname": None}),
        ("host=db dbname=name password='a b'", {"host": "db", "password": "a b"}),
    ],
)
def test_each_form_is_read_as_libpq_reads_it(monkeypatch, url, expected):
    monkeypatch.delenv("PGDATABASE", raising=False)
    parameters = connection_for(url, monkeypatch)
    assert {name: parameters.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("mysql://me:hunter2@host/name", "must look like"),
        ("postgres://me:hunter2%zz@host/name", "must look like"),
        ("postgres://me:hunter2@host/name?sslmod=require", 'invalid URI query parameter: "sslmod"'),
    ],
)
def test_a_bad_one_is_refused_without_its_password(monkeypatch, url, words):
    with pytest.raises(ImproperlyConfigured, match=words) as refusal:
        connection_for(url, monkeypatch)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.postgres
def test_a_command_connects_through_a_socket(tmp_path, migrated_database):
    with psycopg.connect(migrated_database(tmp_path)) as connection:
        [(folder,)], info = connection.execute("SHOW unix_socket_directories"), connection.info
        url = f"postgres://{info.user}@{quote(folder, safe='')}:{info.port}/{info.dbname}"
    assert "The books balance" in Server(tmp_path, url).manage("audit").stdout
