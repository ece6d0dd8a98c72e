"""Reads settings from the environment, naming the variable when its value is no good."""

import getpass
import os
import re
import secrets
import sqlite3
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import psycopg
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

from inbetween_api.files import make_private, move_durably
from inbetween_api.time_zones import zone_named

_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
LOCK_WAIT_SECONDS = 3
KEY_FILE = "secret_key"
APPLICATION_NAME = "inbetween"


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    value = text(name, default).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} is {value!r}; use one of {', '.join(choices)}.")
    return value


def switch(name: str, *, default: bool) -> bool:
    return choice(name, _ON + _OFF, str(default)) in _ON


def switch_or_auto(name: str) -> bool | str:
    value = choice(name, ("auto", *_ON, *_OFF), "auto")
    return value if value == "auto" else value in _ON


def number(name: str, default: int, low: int, high: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and low <= int(value) <= high):
        raise ImproperlyConfigured(f"{name} is {value!r}; use a whole number from {low} to {high}.")
    return int(value)


def time_zone(name: str) -> str:
    if not (value := text(name)):
        return "UTC"
    if zone := zone_named(value):
        return zone.key
    raise ImproperlyConfigured(f"{name} is {value!r}; use an IANA name, such as Asia/Kathmandu.")


def languages(folder: Path) -> tuple[str, ...]:
    """English, and each language that has a compiled catalogue in the folder, as tags such as `pt-br`."""
    found = {path.parts[-3].lower().replace("_", "-") for path in folder.glob("*/LC_MESSAGES/django.mo")}
    return ("en", *sorted(found - {"en"}))


def origins(name: str) -> list[str]:
    found = [origin.rstrip("/").lower() for origin in items(name) if origin != "*"]
    for origin in found:
        if "://" not in origin or origin.count("/") != 2:
            raise ImproperlyConfigured(f"{name} has {origin!r}; use origins such as https://cards.example.")
    return found


def public_url(name: str) -> tuple[str, str]:
    """The whole address with no final slash, and its path."""
    url = text(name).rstrip("/")
    parts = re.fullmatch(r"(https?://[^/\s,?#]+)((?:/[\w~-][\w.~-]*)*)", url, re.ASCII | re.IGNORECASE)
    if url and not parts:
        raise ImproperlyConfigured(f"{name} is {url!r}; give one address, such as https://example.org/games/cards.")
    site, path = parts.groups() if parts else ("", "")
    if re.match(r"/(api$|(api/(v1|docs|schema)|admin|static|healthz|readyz|metrics)(/|$))", path):
        # The server could not tell whether a proxy had already removed it from a request.
        raise ImproperlyConfigured(f"{name} has the path {path}, which the server itself uses. Choose another.")
    return site.lower() + path, path


def data_folder(project_root: Path) -> Path:
    default = project_root / "data" if (project_root / "manage.py").exists() else Path.home() / ".inbetween"
    folder = Path(text("INBETWEEN_DATA_DIR", str(default))).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"INBETWEEN_DATA_DIR: cannot use {folder}: {error.strerror}.") from None
    return folder


def kept_secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        if not path.exists():
            # Linked into place whole, so that processes starting together agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                print(secrets.token_urlsafe(50), file=draft, flush=True)
                os.link(draft.name, path)
        make_private(path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"INBETWEEN_DATA_DIR: cannot keep {path}: {error.strerror}.") from None


def replace_secret_key(folder: Path, key: str, *, name: str = KEY_FILE) -> None:
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        print(key, file=draft)
    move_durably(Path(draft.name), folder / name)


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        if sqlite3.sqlite_version_info < (3, 35):
            raise ImproperlyConfigured(
                f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. Or set DATABASE_URL."
            )
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "inbetween.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # Without fullfsync, macOS reports a commit as flushed while it is still in the disk's cache.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            },
        }
    return _postgres(url)


def _postgres(url: str) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(url)
    except psycopg.ProgrammingError as error:
        # Only this part is quoted, since libpq's other messages can hold the password.
        unknown = re.search(r'invalid URI query parameter: "\w+"', str(error))
        advice = "DATABASE_URL must look like postgres://user:password@host:5432/name, or be unset."
        raise ImproperlyConfigured(f"DATABASE_URL has an {unknown[0]}." if unknown else advice) from None
    config = {name.upper(): given.pop(name, "") for name in ("user", "password", "host", "port")}
    name = given.pop("dbname", text("PGDATABASE"))
    if not name and "service" not in given:
        # Django needs a name, so this is the one that libpq would choose.
        name = config["USER"] or text("PGUSER") or getpass.getuser()
    # Of several hosts, libpq takes the first that can be written to.
    options = {"connect_timeout": 2, "tcp_user_timeout": 10_000, "target_session_attrs": "read-write"}
    options |= {"application_name": APPLICATION_NAME} | given
    return {"ENGINE": "django.db.backends.postgresql", "NAME": name, **config, "CONN_MAX_AGE": None, "OPTIONS": options}
