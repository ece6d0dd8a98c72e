"""Copies and replaces the site's schema in a PostgreSQL database, with `pg_dump` and `psql`."""

import os
import shutil
import subprocess
from pathlib import Path

from django.core.management import CommandError
from django.db import connection, connections
from psycopg.conninfo import make_conninfo

from inbetween_api.db import postgres
from inbetween_api.db.database import query
from inbetween_api.db.releases import UNFINISHED_RESTORE
from inbetween_api.environment import APPLICATION_NAME

# The schema is there already. And pg_dump 17 writes a setting that older servers do not have.
_LEFT_OUT = (b"CREATE SCHEMA ", b"SET transaction_timeout ")
# Not DROP SCHEMA: a site's role often does not own the schema, and a hosting provider may keep extensions in it.
_EMPTY_THE_SCHEMA = """
    SET client_min_messages = warning;
    DO $$ DECLARE statement text; BEGIN
        FOR statement IN
            SELECT format('DROP %s IF EXISTS %s CASCADE', it.type, it.identity)
            FROM pg_depend d, pg_identify_object(d.classid, d.objid, 0) it
            WHERE d.refobjid = quote_ident(current_schema)::regnamespace AND d.refclassid = 'pg_namespace'::regclass
                AND d.deptype = 'n' AND it.type <> 'extension'
                AND d.objid NOT IN (SELECT objid FROM pg_depend WHERE deptype IN ('e', 'i'))
        LOOP EXECUTE statement; END LOOP;
    END $$
"""


def dump(copy: Path) -> None:
    _require_direct_connection()
    _run("pg_dump", "--no-owner", "--no-privileges", "--no-comments", f"--schema={_schema()}", f"--file={copy}")


def is_sound(file: Path) -> bool:
    """Only loading can tell, and that is one transaction."""
    return True


def require_unused() -> None:
    """Other roles' connections may be a hosting provider's, so they count only if they carry this program's name."""
    _require_direct_connection()
    [(others,)] = query(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        " AND (usename = session_user OR application_name = %s)",
        [APPLICATION_NAME],
    )
    if others:
        raise CommandError(
            f"A server or another program is using the database (connections: {others}). Stop it first, and any pooler"
            " that keeps its connections open. Nothing was changed."
        )


def set_aside_if_damaged(target: Path) -> Path | None:
    """PostgreSQL's files are not ours to move. If it cannot be dumped, restore into a new database."""
    return None


def highest_id() -> int:
    return int(query("SELECT coalesce(max(last_value), 0) FROM pg_sequences WHERE schemaname = current_schema")[0][0])


def load(copy: Path) -> None:
    owners = "SELECT tableowner FROM pg_tables WHERE schemaname = current_schema AND tablename = 'django_migrations'"
    for (owner,) in query(f"{owners} AND tableowner <> current_user"):
        raise CommandError(
            f"Connect as the site's own role, {owner}, or it would lose its tables. Nothing was changed."
        )
    with copy.open("rb") as dumped, (script := copy.with_name("script")).open("wb") as loadable:
        for line in dumped:
            loadable.write(b"" if line.startswith(_LEFT_OUT) else line)
            if line.startswith(b"COPY "):
                shutil.copyfileobj(dumped, loadable)
    app, name = UNFINISHED_RESTORE
    mark = f"INSERT INTO {_schema()}.django_migrations (app, name, applied) VALUES ('{app}', '{name}', now())"
    steps = [f"--command={_EMPTY_THE_SCHEMA}", f"--file={script}", f"--command={mark}"]
    connection.close()
    _run("psql", "--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1", *steps)


def _schema() -> str:
    return str(query("SELECT quote_ident(current_schema)")[0][0])


def _require_direct_connection() -> None:
    """The tools change their session's settings, and a pooler would hand that session on to a server."""
    if postgres.has_pooler(connections["default"]):
        raise CommandError(
            "DATABASE_URL leads to a connection pooler, such as PgBouncer, through which PostgreSQL's tools would break"
            " the running site. For this command, set it to the database's direct address."
        )


def _run(program: str, *arguments: str) -> None:
    given = connection.get_connection_params()
    address = {name: value for name, value in given.items() if isinstance(value, str | int) and name != "password"}
    # Anyone on the machine can read a command line.
    password = {"PGPASSWORD": given["password"]} if "password" in given else {}
    command = [program, "--no-password", f"--dbname={make_conninfo('', **address)}", *arguments]
    try:
        done = subprocess.run(command, env=os.environ | password, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise CommandError(f"{program} is not on the PATH. Install PostgreSQL's client programs.") from None
    if done.returncode:
        raise CommandError(f"{program} failed, and nothing was changed:\n{done.stderr.strip()[-1000:]}")
