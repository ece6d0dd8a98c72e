"""The image that the Dockerfile builds, run with buildah, which needs no daemon."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from contextlib import suppress
from pathlib import Path
from resource import RLIMIT_NOFILE, getrlimit

import psutil
import pytest

from rig.postgres import find_programs, throwaway_cluster
from rig.server import ROOT, Server
from tests.support.client import by_code
from tests.support.remote import Remote

pytestmark = [
    pytest.mark.outside,
    pytest.mark.skipif(
        os.environ.get("CI") != "true" and (os.geteuid() != 0 or not shutil.which("buildah")),
        reason="Building the image needs root, and buildah on the PATH.",
    ),
]

BASE = "docker.io/library/python:3.12-slim-trixie"
# By default buildah asks for more open files than a sandbox may grant.
OPTIONS = ["--pull-never", "--http-proxy=false", "--ulimit=nofile={}:{}".format(*getrlimit(RLIMIT_NOFILE))]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def lay_out_base(root):
    """A stand-in for BASE, so that no image registry is needed.

    It has this machine's Python, whatever its version, and this machine's libraries. Its only other programs are
    sh, install, rm and useradd. Its pip installs from wheels that this machine's pip fetches, with its own settings,
    and its apt-get has one package, made of this machine's PostgreSQL client programs.
    """
    library = Path(sysconfig.get_path("stdlib"))
    unused = shutil.ignore_patterns("site-packages", "test", "config-*", "*.opt-?.pyc")
    shutil.copytree(library, root / library.relative_to("/"), ignore=unused)
    run(sys.executable, "-m", "venv", "--copies", root / "venv")
    pip = root / "venv/bin/pip"
    pip.write_text(pip.read_text().replace(str(root), ""))

    programs = ["/bin/sh", "/usr/bin/install", "/usr/bin/rm", "/usr/sbin/useradd"]
    clients = [find_programs() / name for name in ("pg_dump", "psql")]
    linked = run("ldd", sys.executable, *programs, *clients, *library.glob("lib-dynload/*.so"))
    files = {*programs, *re.findall(r"\s(/\S+) \(0x", linked)}
    # Wheels take these for granted.
    files |= {*re.findall(r"=> (\S+/lib(?:dl|gcc_s|pthread|rt|stdc\+\+)\.so\.\d+)", run("/sbin/ldconfig", "-p"))}
    for file in map(Path, (*files, "/etc/ld.so.cache", "/usr/share/zoneinfo/UTC")):
        (root / file.parent.relative_to("/")).mkdir(parents=True, exist_ok=True)
        shutil.copy(file, root / file.relative_to("/"))
    for folder in ("package", "var/lib/apt/lists"):
        (root / folder).mkdir(parents=True)
    for client in clients:
        shutil.copy(client, root / "package")
    (root / "usr/bin/apt-get").write_text(
        '#!/bin/sh\ncase "$*" in *postgresql-client) install /package/* /usr/bin; esac'
    )
    (root / "usr/bin/apt-get").chmod(0o755)
    (root / "tmp").mkdir(exist_ok=True)
    (root / "tmp").chmod(0o1777)
    (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\n")
    (root / "etc/group").write_text("root:x:0:\n")

    builders = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    run(sys.executable, "-m", "pip", "download", "-d", root / "wheels", "-r", ROOT / "requirements.txt", *builders)
    (root / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\ncompile = false\n")


@pytest.fixture
def store(tmp_path):
    """In memory, since buildah copies every file four times, and a disk can take a minute to delete them."""
    run("mount", "--mkdir", "--types=tmpfs", "tmpfs", tmp_path / "store")
    yield tmp_path / "store"
    run("umount", "--lazy", tmp_path / "store")


@pytest.fixture
def buildah(store, monkeypatch):
    """The start of a buildah command, whose storage holds only the base image."""
    monkeypatch.setenv("BUILDAH_ISOLATION", "chroot")
    monkeypatch.setenv("TMPDIR", str(store))
    command = ["buildah", "--storage-driver=vfs", f"--root={store}/root", f"--runroot={store}/run"]
    base = run(*command, "from", "scratch").strip()
    lay_out_base(Path(run(*command, "mount", base).strip()))
    run(*command, "config", "--env=PATH=/venv/bin:/usr/sbin:/usr/bin:/bin", base)
    run(*command, "commit", "--quiet", "--rm", base, BASE)
    return command


class Container(Server):
    def inside(self, *command):
        return [*self._program, f"--env=PORT={self.port}", "game", *command]

    def command(self):
        return self.inside(*self.config["Entrypoint"] or [], *self.config["Cmd"])

    def is_healthy(self):
        kind, *check = self.config["Healthcheck"]["Test"]
        shell = ["/bin/sh", "-c"] if kind == "CMD-SHELL" else []
        return subprocess.run(self.inside(*shell, *check), check=False).returncode == 0

    def kill(self):
        """buildah starts the command outside its own process group."""
        with suppress(psutil.NoSuchProcess):
            for process in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        super().kill()


def test_the_image_serves_a_match_and_reports_its_health(buildah, tmp_path):
    # The other format has no place for a HEALTHCHECK.
    print(run(*buildah, "build", *OPTIONS, "--format=docker", "--tag=game", ROOT))
    run(*buildah, "from", *OPTIONS, "--name=game", "localhost/game")
    container = Container(tmp_path, program=[*buildah, "run"])
    container.config = json.loads(run(*buildah, "inspect", "--type=image", "localhost/game"))["Docker"]["config"]

    with container:
        player = Remote.guest(container)
        assert player.play_out(player.create(start=True, difficulty="expert"))["status"] == "finished"
        files = re.findall(r'"(/static/[^"]+)"', player.send("get", "/").text)
        assert {player.send("get", file).status_code for file in files} == {200}
        assert container.is_healthy()
        link = player.get(by_code(player.create(), "link"))
        assert (link["url"].startswith(container.url), link["reaches_other_devices"]) == (True, False)
        listeners = {each.laddr: each.pid for each in psutil.net_connections() if each.status == "LISTEN"}
        assert psutil.Process(listeners["0.0.0.0", container.port]).uids().real != 0
    assert not container.is_healthy()

    with throwaway_cluster() as cluster:
        on_postgres = [*buildah, "run", f"--env=DATABASE_URL={cluster.create_database('game')}", "game", "sh", "-ec"]
        assert "books balance" in run(
            *on_postgres, "inbetween migrate; inbetween backup /tmp/b; inbetween restore /tmp/b"
        )
