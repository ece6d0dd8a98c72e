"""`serve` as containers, terminals and load balancers treat it."""

import os
import signal
import sqlite3
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from inbetween_api import environment
from inbetween_api.management.commands import serve
from inbetween_api.management.commands.serve import Command
from inbetween_api.ops import machine
from rig.server import MANAGE, ROOT, Server
from tests.support.remote import Remote, eventually


def test_probes_answer_by_address_and_nothing_else_does(anyone, settings):
    settings.ALLOWED_HOSTS = ["cards.example"]
    paths = ("/healthz", "/readyz/", "presets/", "/")
    assert [anyone.send("get", path, headers={"Host": "192.0.2.7:8000"}).status_code for path in paths] == [
        200,
        200,
        400,
        400,
    ]


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "max 100000\n"}, 16),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 16),
        ({}, 16),
    ],
)
def test_a_containers_cpu_limit_bounds_the_cores(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16))
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert machine.usable_cores(tmp_path) == cores


def test_serving_everywhere_gives_an_address_for_phones(monkeypatch, capsys, settings):
    monkeypatch.setattr(machine, "network_address", lambda: "192.0.2.7")
    monkeypatch.setenv("INBETWEEN_PUBLIC_URL", "")
    for host, address in (("127.0.0.1", ""), ("0.0.0.0", "http://192.0.2.7:8001")):
        settings.PUBLIC_URL = ""
        serve._offer_to_phones(host, 8001)
        Command()._say_where(host, 8001)
        assert os.environ["INBETWEEN_PUBLIC_URL"] == address
        assert ("http://192.0.2.7:8001/" in capsys.readouterr().out) == bool(address)


def test_a_sqlite_that_is_too_old_is_refused(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(ImproperlyConfigured, match=r"3\.35 or later"):
        environment.database(tmp_path)


class OnPort(Server):
    def command(self):
        self.environment["PORT"] = str(self.port)
        return [part for part in super().command() if part not in ("--port", str(self.port))]


def test_it_listens_on_port_and_stops_with_its_terminal(tmp_path, migrated_database):
    # The tests themselves may be running under nohup.
    with OnPort(
        tmp_path, migrated_database(tmp_path), workers=2, program=("env", "--default-signal=HUP", *MANAGE)
    ) as server:
        workers = server.workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        assert server.process.wait(30) == 0
        assert eventually(lambda: not any(worker.is_running() for worker in workers))


def test_under_nohup_it_outlives_its_terminal(tmp_path, migrated_database):
    with Server(tmp_path, migrated_database(tmp_path), workers=2, program=("nohup", *MANAGE)) as server:
        workers = server.workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        player = Remote.guest(server)
        player.play_out(player.create(start=True))
        assert server.workers() == workers


def test_on_windows_it_says_at_once_that_wsl_is_needed(tmp_path):
    (tmp_path / "uname").write_text("#!/bin/sh\necho MINGW64_NT-10.0")
    (tmp_path / "uname").chmod(0o755)
    as_windows = "import runpy, sys; sys.platform = 'win32'; runpy.run_path('manage.py', run_name='__main__')"
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    for command in ([sys.executable, "-c", as_windows], ["scripts/setup"]):
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
        assert (done.returncode, "Install WSL" in done.stderr, done.stderr.count("\n")) == (1, True, 1)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", ("", "")),
        (" HTTP://Cards.Example:8000/ ", ("http://cards.example:8000", "")),
        ("https://Example.org/api/Cards_1.0/", ("https://example.org/api/Cards_1.0", "/api/Cards_1.0")),
        ("example.org/cards", "give one address"),
        ("https://example.org/a/../b", "give one address"),
        ('https://example.org/"cards', "give one address"),
        ("https://one.example,https://two.example", "give one address"),
        ("https://example.org/api", "the server itself uses"),
        ("https://example.org/admin/cards", "the server itself uses"),
    ],
)
def test_the_public_url_is_read_or_refused_with_the_cause(monkeypatch, typed, read):
    monkeypatch.setenv("ADDRESS", typed)
    if isinstance(read, tuple):
        assert environment.public_url("ADDRESS") == read
    else:
        with pytest.raises(ImproperlyConfigured, match=read):
            environment.public_url("ADDRESS")
