import os
import shutil
import uuid
from random import Random

import psycopg
import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from games.engine.shuffle import Shoe
from games.models import Table
from games.selectors import rating
from inbetween_api.db.database import IS_POSTGRES
from rig.server import Server

pytest.register_assert_rewrite("tests.support")

from tests.support.client import Caller  # noqa: E402
from tests.support.seeding import secrets_from  # noqa: E402

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_marked = item.get_closest_marker("django_db") or item.get_closest_marker("postgres")
        if is_marked or {"db", "transactional_db", "new_database"} & set(item.fixturenames):
            item.add_marker("database")


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not IS_POSTGRES:
        pytest.skip("needs PostgreSQL")


@pytest.fixture(autouse=True)
def seeded_secrets(request):
    """A test gets the same cards, draws and salts in every run, unless a server in another process makes them."""
    with secrets_from(Random(request.node.nodeid)):
        yield


@pytest.fixture
def anyone(db):
    return Caller()


@pytest.fixture
def host(db):
    return Caller.guest("Host")


@pytest.fixture
def friend(db):
    return Caller.guest("Friend")


@pytest.fixture
def stranger(db):
    return Caller.guest("Stranger")


@pytest.fixture
def first_bet_wins(monkeypatch):
    """At every table, without making it scripted, so that its match counts. Its house rules are rated too."""
    monkeypatch.setattr(rating, "has_the_presets_rules", lambda table: True)
    monkeypatch.setattr(Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("2H", "KS", "7D")))


@pytest.fixture
def win(first_bet_wins):
    """Plays a match that counts, in which seat 0 takes the pot and so ends it."""

    def play(winner, loser=None, chips=200, **settings):
        rules = {"seats": 2, "on_empty_pot": "end", "starting_chips": chips, "ante": chips // 40}
        table = winner.create(rules=rules, auto_deal=True, **settings)
        if loser:
            loser.join(table)
        table = winner.move(table, "start")
        return winner.move(table, "bet", amount=table["pot"])

    return play


@pytest.fixture(scope="session")
def new_database():
    """Gives the DATABASE_URL of an empty database of the kind under test, for a real server."""

    def create(copy_of="template1"):
        if not IS_POSTGRES:
            return ""
        url, name = os.environ["DATABASE_URL"], f"served_{uuid.uuid4().hex}"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
        return f"{url.rpartition('/')[0]}/{name}"

    return create


@pytest.fixture(scope="session")
def migrated_database(new_database, tmp_path_factory):
    """Like `new_database`, for servers in the given folder, but a copy of one that is migrated already."""
    template, url = tmp_path_factory.mktemp("template"), new_database()
    migration = Server(template, url).manage("migrate")
    assert migration.returncode == 0, migration.stderr

    def create(folder):
        for file in template.glob("*.sqlite3*"):
            shutil.copy(file, folder)
        return new_database(copy_of=url.rpartition("/")[2])

    return create
