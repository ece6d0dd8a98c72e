import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rig.server import Server

NO_LIMITS = {"INBETWEEN_RATE_LIMITS": "off"}
WORKERS = 2


@contextmanager
def serving(database_url: str = "", settings: dict[str, str] | None = None) -> Iterator[Server]:
    """The real `serve`, with nothing changed but the rate limits."""
    with (
        tempfile.TemporaryDirectory(prefix="inbetween-benchmark-") as folder,
        Server(Path(folder), database_url, workers=WORKERS, settings=NO_LIMITS | (settings or {})) as server,
    ):
        yield server


def megabytes(server: Server) -> float:
    """Resident memory of the workers, their supervisor and its helper."""
    return float(sum(process.memory_info().rss for process in server.processes())) / 1e6


def run_in_shell(server: Server, code: str) -> list[str]:
    """Gives the words that the code prints."""
    done = server.manage("shell", "-v0", "-c", code)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout.split()
