"""Whether finding one's rank slows down as accounts are added."""

import uvloop

from benchmarks.client import Connection
from benchmarks.growth import medians_side_by_side, run_in_django
from benchmarks.rigging import serving
from rig.postgres import throwaway_cluster

SMALL, LARGE = 10_000, 100_000

# Made-up records of 0 to 200 rated matches among four. The caller is the lowest rated, with the most above them.
_FILL = """
import random
from accounts.services import issue_token
choose = random.Random(1)
users = User.objects.bulk_create((User(name=f"Player {n}") for n in range(ACCOUNTS)), 2000)
played = [int(201 ** choose.random()) - 1 for _ in users]
won = [sum(choose.random() < skill for _ in range(n)) for n in played for skill in [choose.uniform(0.1, 0.4)]]
Standing.objects.bulk_create(
    (
        Standing(user=user, period="all", preset="all", wins=wins, draws=0, losses=n - wins + 1, net_chips=0,
                 rated_matches=n, points=wins - n / 4)
        for user, n, wins in zip(users, played, won)
    ),
    2000,
)
print(issue_token(Standing.objects.filter(rated_matches__gt=0).earliest("score").user))
"""


async def _compare(links: list[Connection]) -> None:
    for path in ("leaderboard/me/", "leaderboard/"):
        small, large = await medians_side_by_side(links, path)
        print(f"{path:16} {small:.1f} ms with {SMALL} accounts, {large:.1f} ms with {LARGE}, ratio {large / small:.2f}")


def many_accounts() -> None:
    with (
        throwaway_cluster() as cluster,
        serving(cluster.create_database("small")) as small,
        serving(cluster.create_database("large")) as large,
    ):
        sides = ((small, SMALL), (large, LARGE))
        links = [
            Connection(server.port, *run_in_django(server, _FILL.replace("ACCOUNTS", str(n)))) for server, n in sides
        ]
        uvloop.run(_compare(links))
