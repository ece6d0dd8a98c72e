import pytest

from games.engine.shuffle import Shoe
from games.models import Table


@pytest.fixture
def first_bet_wins(monkeypatch):
    """At every table, without making it scripted, so that its match counts."""
    monkeypatch.setattr(Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("2H", "KS", "7D")))
