"""Write transactions."""

import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path

from django.db import connections, transaction

from inbetween_api import sharing
from inbetween_api.db import postgres
from inbetween_api.db.database import IS_POSTGRES, query

# SQLite's own waiting is by sleep and retry, which starves some writers. Threads queue here instead.
_sqlite_writer = threading.Lock()
_afterwards: ContextVar[list[Callable[[], None]] | None] = ContextVar("afterwards", default=None)
"""None outside a write transaction."""
_before_writing: ContextVar[list[Callable[[], None]] | None] = ContextVar("before_writing", default=None)


@contextmanager
def before_first_write(begin: Callable[[], None]) -> Iterator[None]:
    """Call `begin` when the block first asks for a transaction. If `begin` opens one, the block joins it."""
    outside = _before_writing.set([begin])
    try:
        yield
    finally:
        _before_writing.reset(outside)


@contextmanager
def write_transaction() -> Iterator[None]:
    """Inside another, it simply joins that one: a refusal undoes them both."""
    if waiting := _before_writing.get():
        waiting.pop()()
    if _afterwards.get() is not None or sharing.is_drafting():
        yield
        return
    sharing.leave()
    must_queue = not IS_POSTGRES and not connections["default"].in_atomic_block
    sequels: list[Callable[[], None]] = []
    outside = _afterwards.set(sequels)
    try:
        with _sqlite_writer if must_queue else nullcontext(), transaction.atomic():
            if IS_POSTGRES:
                postgres.limit_transaction(connections["default"])
            yield
    finally:
        _afterwards.reset(outside)
    for sequel in sequels:
        sequel()


def after_writing(sequel: Callable[[], None]) -> None:
    """Call `sequel` as the outermost `write_transaction` ends well, with its locks free, or at once outside any."""
    sharing.refuse_to_share()
    if (sequels := _afterwards.get()) is None:
        sequel()
    else:
        sequels.append(sequel)


def require_writable() -> None:
    """Raises unless rows can be changed and the disk has room. It changes no row, and so costs no commit."""
    if not IS_POSTGRES:
        query("SELECT 1 FROM django_migrations LIMIT 1")
        with tempfile.TemporaryFile(
            dir=Path(connections["default"].settings_dict["NAME"]).parent
        ) as beside_the_database:
            beside_the_database.write(os.urandom(256 * 1024))
        return
    with write_transaction():
        query("UPDATE django_migrations SET name = name WHERE false")
        # These rows do not fit in that memory, so PostgreSQL must write them to a file.
        query("SELECT set_config('work_mem', '64kB', true)")
        query("SELECT count(*) FROM generate_series(1, 20000)")
