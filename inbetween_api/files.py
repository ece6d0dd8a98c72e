"""Files that hold a site's data."""

import os
from contextlib import suppress
from pathlib import Path


def make_private(path: Path) -> None:
    # It may be missing, belong to someone else, or be on a file system that has no permissions.
    with suppress(OSError):
        path.chmod(path.stat().st_mode & 0o700)


def move_durably(draft: Path, target: Path) -> None:
    """Even after a power cut, `target` is either what it was or the whole draft. Only its owner can read it."""
    make_private(draft)
    _flush(draft)
    draft.replace(target)
    _flush(target.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
