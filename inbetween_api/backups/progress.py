import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tqdm import tqdm

QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_LOGGED_LINES = 10


@contextmanager
def progress(doing: str, growing: Path | None = None) -> Iterator[None]:
    """Once the block has taken a while, show how long, and how large a file that it writes has grown."""
    shape = "{desc}: {n_fmt}B, {elapsed}" if growing else "{desc}: {elapsed}"
    is_done = threading.Event()

    def show() -> None:
        with tqdm(desc=doing, bar_format=shape, unit_scale=True, delay=QUIET_SECONDS, miniters=0) as bar:
            pause = QUIET_SECONDS
            while not is_done.wait(pause):
                with suppress(FileNotFoundError):
                    bar.update(growing.stat().st_size - bar.n if growing else 0)
                pause = QUIET_SECONDS if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_LINES

    # A thread, since the databases' own tools report nothing while they work.
    (ticker := threading.Thread(target=show, name="progress")).start()
    try:
        yield
    finally:
        is_done.set()
        ticker.join()
