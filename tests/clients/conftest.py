import json
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from rig.server import ROOT, Server

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def server(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("served")
    with Server(folder, migrated_database(folder), settings={"INBETWEEN_RATE_LIMITS": "off"}) as running:
        yield running


class Installed:
    """A client that is installed in a folder of its own, as its manual says."""

    def __init__(self, language, folder):
        self.language, self.folder = language, folder
        shutil.copy(HERE / f"scenes.{language}", folder)
        if language == "js":
            (folder / "package.json").write_text('{"type": "module"}')
            package = self.output_of("npm", "pack", "--silent", ROOT / "clients/js").strip()
            self.output_of("npm", "install", "--offline", "--no-audit", f"./{package}")
            self.interpreter = "node"
        else:
            self.output_of(sys.executable, "-m", "venv", "--without-pip", "venv")
            self.output_of(sys.executable, "-m", "pip", "--python", "venv", "install", ROOT / "clients/python")
            self.interpreter = folder / "venv/bin/python"

    def output_of(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def running(self, scene, url, *arguments, token="", retry_seconds=60):
        """Gives the scene's reports as they come. It must write nothing to standard error."""
        command = [self.interpreter, f"scenes.{self.language}", scene, url, token, str(retry_seconds), *arguments]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            self.process = process
            (limit := threading.Timer(180, process.kill)).start()
            try:
                yield map(json.loads, process.stdout)
            finally:
                has_time_left = limit.is_alive()
                limit.cancel()
                process.kill()
                assert (process.stderr.read().decode(), has_time_left) == ("", True)

    def run(self, *arguments, **options):
        with self.running(*arguments, **options) as reports:
            return {name: value for report in reports for name, value in report.items()}


@pytest.fixture(scope="module", params=["js", "py"])
def library(request, tmp_path_factory):
    return Installed(request.param, tmp_path_factory.mktemp(request.param))
