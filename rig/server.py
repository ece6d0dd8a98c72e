"""A real server, `serve` or gunicorn, in a process group of its own."""

import os
import signal
import subprocess
import sys
import time
import urllib.request
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

from rig.postgres import free_port

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
_START_SECONDS = 90


class Server:
    def __init__(
        self,
        folder: Path,
        database_url: str = "",
        *,
        workers: int = 1,
        settings: Mapping[str, str] | None = None,
        program: Sequence[str] = MANAGE,
    ) -> None:
        """Servers given one folder share a secret key and, with no `database_url`, a SQLite file."""
        self.port, self._workers, self._program, self._folder = free_port(), workers, program, folder
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        ours = ("INBETWEEN_", "DJANGO_", "PYTHONPATH")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment |= {"DATABASE_URL": database_url, "INBETWEEN_DATA_DIR": str(folder), **(settings or {})}

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def command(self) -> list[str]:
        return [*self._program, "serve", "--port", str(self.port), "--workers", str(self._workers)]

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), env=self.environment, cwd=self._folder, stdout=log, stderr=log, start_new_session=True
            )
        give_up_at = time.monotonic() + _START_SECONDS
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()[-3000:]}")
            time.sleep(0.1)

    def is_ready(self) -> bool:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self.url}/readyz", timeout=5):
                return True
        except OSError:
            return False

    def kill(self) -> None:
        """SIGKILL for the supervisor and every worker."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def processes(self) -> list[psutil.Process]:
        supervisor = psutil.Process(self.process.pid)
        return [supervisor, *supervisor.children()]

    def workers(self) -> list[psutil.Process]:
        found = []
        for process in self.processes():
            with suppress(psutil.Error):
                found += [process] * ("--multiprocessing-fork" in process.cmdline())
        return found

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [*self._program, *arguments]
        return subprocess.run(
            command, env=self.environment, cwd=self._folder, capture_output=True, text=True, check=False
        )


class Gunicorn(Server):
    """Migrates, then serves `wsgi.py`. It has no clock, so nothing changes but by a request."""

    def command(self) -> list[str]:
        options = ["--bind", f"127.0.0.1:{self.port}", "--workers", str(self._workers), "--pythonpath", str(ROOT)]
        return [sys.executable, "-m", "gunicorn", "--no-control-socket", *options, "inbetween_api.wsgi"]

    def __enter__(self) -> Self:
        if (migration := self.manage("migrate")).returncode:
            raise RuntimeError(f"The database could not be migrated:\n{migration.stderr[-3000:]}")
        return super().__enter__()
