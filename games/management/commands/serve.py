import os
import resource
import shlex
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection
from uvicorn.supervisors import Multiprocess

from games.management.arguments import whole_number
from inbetween_api import database
from inbetween_api.serving.protocol import GuardedProtocol

# Each worker holds up to a dozen database connections, and PostgreSQL allows 100 by default.
_MOST_WORKERS_BY_DEFAULT = 4
_OPEN_FILES = 65_536
_MIGRATION_LOCK = 1


class Command(BaseCommand):
    help = "Migrates the database, then runs the API, the streams, the turn clock, the admin and the web table."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices on the network play.")
        parser.add_argument("--port", type=whole_number(0, 65_535), default=8000)
        workers = min(os.cpu_count() or 1, _MOST_WORKERS_BY_DEFAULT)
        parser.add_argument("--workers", type=whole_number(1, 64), default=workers, help="One for each core is best.")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        listener = _listen(host, port)
        _migrate()
        _allow_many_connections()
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
        with suppress(KeyboardInterrupt):
            if workers == 1:
                uvicorn.Server(config).run([listener])
            else:
                _Supervisor(config, sockets=[listener]).run()

    def _say_where(self, host: str, port: int) -> None:
        is_everywhere = host in ("0.0.0.0", "::")
        shown = "127.0.0.1" if is_everywhere else f"[{host}]" if ":" in host else host
        root, stored = f"http://{shown}:{port}", settings.DATABASES["default"]["NAME"]
        is_checkout = Path(sys.argv[0]).name == "manage.py"
        command = shlex.join(map(os.path.relpath, (sys.executable, sys.argv[0]))) if is_checkout else "inbetween"
        lines = [
            f"In Between is serving, on {'PostgreSQL' if database.IS_POSTGRES else 'SQLite'} ({stored}).",
            f"  Play      {root}/",
            *([f"            or port {port} at this computer's network address, from other devices"] * is_everywhere),
            f"  API       {root}/api/v1/",
            f"  API docs  {root}/api/docs/",
            f"  Admin     {root}/admin/",
            f"To create an admin: {command} createsuperuser",
        ]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        # With the worker's end of its pipe open here too, one that died in mid-ping would be awaited for 30 seconds.
        for worker in self.processes:
            worker.child_conn.close()
        super().keep_subprocess_alive()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise CommandError(f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host.") from None
    listener.set_inheritable(True)
    return listener


def _migrate() -> None:
    if database.IS_POSTGRES:
        # Servers that start together take turns. Closing the connection lets go of the lock.
        database.query("SELECT set_config('lock_timeout', '0', false)")
        database.query("SELECT pg_advisory_lock(0, %s)", [_MIGRATION_LOCK])
    call_command("migrate", interactive=False, verbosity=0)
    connection.close()


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
