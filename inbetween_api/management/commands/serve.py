import os
import resource
import shlex
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection, connections
from uvicorn.supervisors import Multiprocess

from inbetween_api import environment
from inbetween_api.db import database, postgres
from inbetween_api.management.arguments import whole_number
from inbetween_api.ops import machine, metrics
from inbetween_api.serving.protocol import GuardedProtocol

# Each worker holds up to 11 database connections, and PostgreSQL allows 100 by default.
_MOST_WORKERS_BY_DEFAULT = 4
_OPEN_FILES = 65_536
_MIGRATION_LOCK = 1
_EVERYWHERE = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Migrates the database, then runs the API, the streams, the turn clock, the admin and the web table."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices on the network play.")
        parser.add_argument(
            "--port", type=whole_number(0, 65_535), help="The variable PORT unless given, or else 8000."
        )
        workers = min(machine.usable_cores(), _MOST_WORKERS_BY_DEFAULT)
        parser.add_argument("--workers", type=whole_number(1, 64), default=workers, help="One for each core is best.")

    def handle(self, *args: Any, host: str, port: int | None, workers: int, **options: Any) -> None:
        listener = _listen(host, environment.number("PORT", 8000, 0, 65_535) if port is None else port)
        _migrate()
        if database.IS_POSTGRES and not postgres.has_pooler(connections["default"]):
            self._share_connections(workers)
        connection.close()
        _allow_many_connections()
        metrics.share_between_workers(settings.DATA_DIR / f"metrics-{listener.getsockname()[1]}")
        _offer_to_phones(host, listener.getsockname()[1])
        self._say_where(host, listener.getsockname()[1])
        config = uvicorn.Config(
            "inbetween_api.asgi:application",
            http=GuardedProtocol,
            ws="none",
            lifespan="on",
            workers=workers,
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=4096,
            timeout_keep_alive=65,
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=30,
        )
        # uvicorn raises the signal again once it has stopped. By default that would skip the exit handlers.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            if workers == 1:
                uvicorn.Server(config).run([listener])
            else:
                _Supervisor(config, sockets=[listener]).run()

    def _share_connections(self, workers: int) -> None:
        """So that the first worker to start cannot take them all. Each also has one outside its pool, to listen on."""
        allowed = postgres.connections_allowed()
        if allowed < 2 * workers:
            self.stderr.write(f"The database allows {allowed} connections, and a worker needs 2. Use fewer --workers.")
        settings.MOST_CONNECTIONS = max(min(settings.MOST_CONNECTIONS, allowed // workers - 1), 1)
        os.environ["INBETWEEN_DB_CONNECTIONS"] = str(settings.MOST_CONNECTIONS)

    def _say_where(self, host: str, port: int) -> None:
        shown = "127.0.0.1" if host in _EVERYWHERE else f"[{host}]" if ":" in host else host
        root, stored = f"http://{shown}:{port}{settings.PUBLIC_PATH}", settings.DATABASES["default"]["NAME"]
        is_checkout = Path(sys.argv[0]).name == "manage.py"
        command = shlex.join(map(os.path.relpath, (sys.executable, sys.argv[0]))) if is_checkout else "inbetween"
        lines = [
            f"In Between is serving, on {'PostgreSQL' if database.IS_POSTGRES else 'SQLite'} ({stored}).",
            f"  Play      {root}/",
            *([f"  Phones    {settings.PUBLIC_URL}/"] if settings.PUBLIC_URL else []),
            f"  API       {root}/api/v1/",
            f"  API docs  {root}/api/docs/",
            f"  Admin     {root}/admin/",
            f"To create an admin: {command} createsuperuser",
        ]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _offer_to_phones(host: str, port: int) -> None:
    """The workers read it from the environment."""
    if not settings.PUBLIC_URL and host in _EVERYWHERE and (address := machine.network_address()):
        os.environ["INBETWEEN_PUBLIC_URL"] = settings.PUBLIC_URL = f"http://{address}:{port}"


class _Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        is_under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        super().__init__(config, sockets=sockets)
        if is_under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def init_processes(self) -> None:
        super().init_processes()
        machine.give_each_a_core(self._worker_ids())

    def handle_hup(self) -> None:
        """The terminal has closed. uvicorn would restart the workers, and leave a server that nobody can see."""
        self.should_exit.set()

    def keep_subprocess_alive(self) -> None:
        # With the worker's end of its pipe open here too, one that died in mid-ping would be awaited for 30 seconds.
        for worker in self.processes:
            worker.child_conn.close()
        before = set(self._worker_ids())
        super().keep_subprocess_alive()
        for process_id in before - set(self._worker_ids()):
            metrics.forget_worker(process_id)
            machine.give_each_a_core(self._worker_ids())

    def _worker_ids(self) -> list[int]:
        return [worker.pid for worker in self.processes if worker.pid]


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise CommandError(f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host.") from None
    listener.set_inheritable(True)
    return listener


def _migrate() -> None:
    with _turn_to_migrate() if database.IS_POSTGRES else nullcontext():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _turn_to_migrate() -> Iterator[None]:
    """Servers that start together take turns. The lock is a transaction's, so that no pooler can keep it."""
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        cursor.execute("BEGIN; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_try_advisory_xact_lock(0, %s)", [_MIGRATION_LOCK])
        if cursor.fetchone() == (False,):
            print("Waiting for another server to finish migrating.", file=sys.stderr, flush=True)
            cursor.execute("SELECT pg_advisory_xact_lock(0, %s)", [_MIGRATION_LOCK])
        if not postgres.has_pooler(connections["default"]):
            database.query("SELECT set_config('lock_timeout', '0', false)")
        yield


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
