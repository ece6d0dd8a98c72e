"""The backups that a site on SQLite makes by itself. Those made by hand or by `restore` are never deleted."""

import fcntl
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from inbetween_api.backups import archive
from inbetween_api.db.database import IS_POSTGRES

logger = logging.getLogger("inbetween")

EVERY = timedelta(days=1)
KEPT = 7
_DAILY, _BEFORE_MIGRATION = "daily", "before-migration"
_ANY_STAMP = "[0-9]" * 8 + "T" + "[0-9]" * 6 + "Z"


@contextmanager
def migrating() -> Iterator[None]:
    """Back up first, but not again when a failed migration is retried: those copies would push out the good ones."""
    if IS_POSTGRES:
        yield
        return
    unfinished = archive.folder() / ".migrating"
    with _one_process_at_a_time():
        if not (unfinished.exists() and time.time() - unfinished.stat().st_mtime < EVERY.total_seconds()):
            _back_up(_BEFORE_MIGRATION)
        unfinished.touch()
    yield
    unfinished.unlink(missing_ok=True)


def back_up_daily() -> None:
    if IS_POSTGRES:
        return
    with _one_process_at_a_time():
        now = timezone.now()
        if not any(abs(now - _made_at(path)) < EVERY for path in _newest_first(_DAILY, _BEFORE_MIGRATION)):
            _back_up(_DAILY)
        for path in {*_newest_first(_DAILY, _BEFORE_MIGRATION)[KEPT:]} - {*_newest_first(_BEFORE_MIGRATION)[:1]}:
            path.unlink()


def _back_up(kind: str) -> None:
    archive.write(target := archive.new_path(kind))
    logger.info("Backed up to %s", target)


def _newest_first(*kinds: str) -> list[Path]:
    paths = (path for kind in kinds for path in archive.folder().glob(f"{kind}-{_ANY_STAMP}.backup"))
    return sorted(paths, key=_made_at, reverse=True)


def _made_at(path: Path) -> datetime:
    """By its name, since copying a folder changes its files' times."""
    return datetime.strptime(path.stem.rpartition("-")[2], archive.STAMP).replace(tzinfo=UTC)


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    with (archive.folder() / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
