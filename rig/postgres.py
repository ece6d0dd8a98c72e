"""A PostgreSQL cluster in a temporary folder, with its default durability unless it is given other settings."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

# PostgreSQL refuses to run as root.
OWNER = "nobody" if os.geteuid() == 0 else None
_reserved: list[socket.socket] = []


def free_port() -> int:
    """It stays bound, with nothing listening. So a server can take it by number, and nobody gets it by chance."""
    _reserved.append(holder := socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return int(holder.getsockname()[1])


def find_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = shutil.which("initdb") or (debians[-1] if debians else None)
    return Path(initdb).resolve().parent if initdb else None


class Cluster:
    def __init__(self, programs: Path, folder: Path) -> None:
        self.programs, self.port, self._folder = programs, free_port(), folder

    def url(self, database: str = "postgres") -> str:
        return f"postgres://inbetween@127.0.0.1:{self.port}/{database}"

    def create_database(self, name: str, copy_of: str = "template1") -> str:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}" TEMPLATE "{copy_of}"')
        return self.url(name)

    def initialise(self, **settings: str) -> None:
        self._run("initdb", "--username=inbetween", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        with (self._folder / "data/postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", f"--options={options}")

    def crash(self) -> None:
        """Stop at once, with no checkpoint, so that the next start has to recover."""
        if (self._folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def copy_as_standby(self, primary: "Cluster") -> None:
        shutil.rmtree(self._folder / "data", ignore_errors=True)
        source = [f"--dbname={primary.url()}", "--checkpoint=fast", "--no-sync"]
        self._run("pg_basebackup", *source, "--write-recovery-conf")

    def configure(self, name: str, value: str) -> None:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"ALTER SYSTEM SET {name} = '{value}'")
            connection.execute("SELECT pg_reload_conf()")

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait")

    def backends(self) -> list[psutil.Process]:
        postmaster = psutil.Process(int((self._folder / "data/postmaster.pid").read_text().split()[0]))
        found = []
        for child in postmaster.children():
            with suppress(psutil.Error):
                title = " ".join(child.cmdline())
                found += [child] * ("127.0.0.1(" in title and "walsender" not in title)
        return found

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Every present client's backend is stopped. New connections still work."""
        backends = self.backends()
        try:
            for backend in backends:
                with suppress(psutil.Error):
                    backend.suspend()
            yield
        finally:
            for backend in backends:
                with suppress(psutil.Error):
                    backend.resume()

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), f"--pgdata={self._folder}/data", *arguments]
        done = subprocess.run(command, user=OWNER, cwd=self._folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr.strip()}")


@contextmanager
def throwaway_cluster(standby_of: Cluster | None = None, **settings: str) -> Iterator[Cluster]:
    programs = find_programs()
    if programs is None:
        raise SystemExit("PostgreSQL's server programs (initdb, pg_ctl) are not installed.")
    with tempfile.TemporaryDirectory(prefix="inbetween-pg-", dir="/tmp") as folder:
        if OWNER:
            shutil.chown(folder, OWNER)
        cluster = Cluster(programs, Path(folder))
        if standby_of:
            cluster.copy_as_standby(standby_of)
        else:
            cluster.initialise(**settings)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.crash()
