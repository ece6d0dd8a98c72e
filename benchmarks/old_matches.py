"""Fills a server's database with ended matches of one account."""

from benchmarks.rigging import run_in_shell
from rig.server import Server

_PLAY = """
from accounts.services import create_guest
from games.bots.strategies import LEVELS
from games.services.lobby import seating
from games.services.lobby.tables import new_table
from inbetween_api.db import transactions

user, token = create_guest()
for _ in range(count):
    with transactions.write_transaction(), new_table(user, {"rules": {"seats": 4, "rounds": 6}}) as change:
        seating.seat_player(change, user)
        seating.start(change)
        while not change.table.is_over:
            change.play(LEVELS["easy"](change.match))
            change.play_automatic_moves()
print(token)
"""


def play_matches(server: Server, count: int) -> str:
    """Gives the account's token."""
    return run_in_shell(server, f"count = {count}{_PLAY}")[0]
