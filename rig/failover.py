"""A primary and a streaming standby that take each other's places."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from rig.postgres import Cluster, throwaway_cluster


class Pair:
    def __init__(self, primary: Cluster, standby: Cluster) -> None:
        self.primary, self.standby = primary, standby
        for cluster in (primary, standby):
            # So that a standby catches up, and soon, after its primary restarts.
            cluster.configure("wal_keep_size", "64MB")
            cluster.configure("wal_retrieve_retry_interval", "200ms")
        self._await_standby()

    def url(self, database: str) -> str:
        return f"postgres://inbetween@127.0.0.1:{self.primary.port},127.0.0.1:{self.standby.port}/{database}"

    def fail_over(self) -> None:
        """The primary is lost for good, and a fresh standby takes its port."""
        self.primary.crash()
        self.standby.promote()
        self.primary, self.standby = self.standby, self.primary
        self.standby.copy_as_standby(self.primary)
        self.standby.start()
        self._await_standby()

    def _await_standby(self) -> None:
        """A commit then waits for the standby. Without that, a failover loses the latest, whatever a server does."""
        self.primary.configure("synchronous_standby_names", "*")
        with psycopg.connect(self.primary.url(), autocommit=True) as connection:
            while not connection.execute("SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'").fetchone():
                time.sleep(0.05)


@contextmanager
def throwaway_pair() -> Iterator[Pair]:
    with throwaway_cluster() as primary, throwaway_cluster(standby_of=primary) as standby:
        yield Pair(primary, standby)
