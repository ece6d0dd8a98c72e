import pytest

from games.engine.shuffle import Shoe
from games.models import Table
from tests.support.clubs import club_table, new_club


@pytest.fixture
def club(host, friend):
    rules = {"seats": 2, "on_empty_pot": "end", "starting_chips": 200, "ante": 5}
    return new_club(host, friend, rules=rules, time_zone="Asia/Kathmandu")


@pytest.fixture
def beat(club, monkeypatch):
    """Plays a match by the club's house rules, in which seat 0 takes the pot and so ends it."""
    monkeypatch.setattr(Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("2H", "KS", "7D")))

    def play(winner, *losers, table=None, **settings):
        table = winner.move(table or club_table(club, winner, *losers, auto_deal=True, **settings), "start")
        return winner.move(table, "bet", amount=table["pot"])

    return play
