"""A PgBouncer in transaction mode, as hosted PostgreSQL hands out."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rig.postgres import OWNER, Cluster, free_port


class Pooler:
    def __init__(self, folder: Path) -> None:
        self.port, self._settings = free_port(), folder / "pgbouncer.ini"

    def url(self, database: str) -> str:
        return f"postgres://inbetween@127.0.0.1:{self.port}/{database}"

    def start(self, cluster: Cluster) -> None:
        self._settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={cluster.port} user=inbetween\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 6\nserver_round_robin = 1\nserver_login_retry = 1\n"
        )
        program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
        self._process = subprocess.Popen([program, "--quiet", str(self._settings)], user=OWNER)
        while not self._is_listening():
            if self._process.poll() is not None:
                raise RuntimeError("PgBouncer did not start.")
            time.sleep(0.05)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@contextmanager
def throwaway_pooler(cluster: Cluster) -> Iterator[Pooler]:
    with tempfile.TemporaryDirectory(prefix="inbetween-pooler-", dir="/tmp") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        pooler = Pooler(Path(folder))
        pooler.start(cluster)
        try:
            yield pooler
        finally:
            pooler.kill()
