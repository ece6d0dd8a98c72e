"""The backup file: a ZIP archive of a manifest, the secret key and the database. docs/operations.md has the format."""

import errno
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
from pydantic import BaseModel

from inbetween_api import __version__
from inbetween_api.backups import postgres, sqlite
from inbetween_api.backups.progress import progress
from inbetween_api.db import releases
from inbetween_api.db.database import IS_POSTGRES
from inbetween_api.files import move_durably

FORMAT_VERSION = 1
STAMP = "%Y%m%dT%H%M%SZ"
_SCRATCH_PREFIX = ".inbetween-scratch-"
_MANIFEST, _KEY, _DATABASE = "manifest.json", "secret_key", "database"
# What zipfile and Pydantic raise, depending on which byte is wrong.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)

engine = postgres if IS_POSTGRES else sqlite


class _Manifest(BaseModel):
    format_version: int
    release: str
    made_at: datetime
    database: str
    migrations: list[tuple[str, str]]


class Backup(NamedTuple):
    made_at: datetime
    secret_key: str
    database: Path


def folder() -> Path:
    (backups := Path(settings.DATA_DIR) / "backups").mkdir(mode=0o700, exist_ok=True)
    return backups


def new_path(kind: str, parent: Path | None = None) -> Path:
    return (parent or folder()) / f"{kind}-{timezone.now():{STAMP}}.backup"


def write(target: Path) -> None:
    """The file appears only once it is whole and on the disk."""
    if not connection.introspection.table_names():
        raise CommandError(f"The database {connection.settings_dict['NAME']} is empty, so there is nothing to back up.")
    manifest = _Manifest(
        format_version=FORMAT_VERSION,
        release=__version__,
        made_at=timezone.now(),
        database=connection.display_name,
        migrations=releases.applied_migrations(),
    )
    with _scratch(target.parent, f"Cannot write {target}") as scratch:
        copy, draft = scratch / _DATABASE, scratch / "draft"
        with progress("Copying the database", copy):
            engine.dump(copy)
        with progress("Compressing", draft), ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as archive:
            archive.writestr(_MANIFEST, manifest.model_dump_json(indent=2))
            archive.writestr(_KEY, settings.SECRET_KEY)
            archive.write(copy, _DATABASE)
        move_durably(draft, target)


@contextmanager
def unpacked(file: Path) -> Iterator[Backup]:
    """Raises unless all of the file is sound, and suits this release and this database."""
    with _scratch(folder(), f"Cannot restore {file}") as scratch:
        try:
            backup = _unpack(file, scratch)
        except (*_DAMAGE, OSError) as error:
            # A damaged offset makes a seek fail. Any other OSError is about the disk, not the contents.
            if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
                raise
            raise CommandError(
                f"{file} is damaged, or the backup command did not write it. Nothing was changed."
            ) from None
        yield backup


def _unpack(file: Path, scratch: Path) -> Backup:
    with ZipFile(file) as archive:
        manifest = _Manifest.model_validate_json(archive.read(_MANIFEST))
        if manifest.format_version > FORMAT_VERSION:
            raise CommandError(f"{file} is from the later release {manifest.release}. Install that to restore it.")
        releases.require_known(manifest.migrations, str(file))
        if manifest.database != connection.display_name:
            raise CommandError(
                f"{file} is a backup of {manifest.database}, and this site is on {connection.display_name}."
                " Check DATABASE_URL. Nothing was changed."
            )
        with progress("Unpacking", database := scratch / _DATABASE):
            archive.extract(_DATABASE, scratch)
        with progress("Checking"):
            if not engine.is_sound(database):
                raise BadZipFile
        return Backup(manifest.made_at, archive.read(_KEY).decode(), database)


@contextmanager
def _scratch(parent: Path, failure: str) -> Iterator[Path]:
    """A folder that only its owner can enter. Any that a killed command left more than a day ago is deleted."""
    try:
        for left in parent.glob(f"{_SCRATCH_PREFIX}*"):
            if time.time() - left.stat().st_mtime > 24 * 3600:
                shutil.rmtree(left, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX, dir=parent) as name:
            yield Path(name)
    except OSError as error:
        raise CommandError(f"{failure}: {os.strerror(error.errno or errno.EIO)}.") from None
