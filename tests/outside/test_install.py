"""The product as it is installed and run away from the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

from rig.server import ROOT, Server
from tests.support.remote import Remote

pytestmark = pytest.mark.outside


def test_the_wheel_serves_everything_from_any_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    install = [sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "--no-compile"]
    install += ["-c", ROOT / "requirements.txt", *tmp_path.glob("*.whl")]
    subprocess.run(install, check=True, capture_output=True)
    shutil.copy(ROOT / "tests/fixtures/exports/dashain-v1.json", tmp_path)

    with Server(tmp_path, workers=2, program=[str(tmp_path / "venv/bin/inbetween")]) as server:
        player = Remote.guest(server)
        assert player.play_out(player.create(start=True, difficulty="expert"))["status"] == "finished"
        for page in ("/", "/admin/login/", "/api/docs/"):
            files = re.findall(r'"(/static/[^"]+)"', player.send("get", page).text)
            assert files
            assert [player.send("get", file).status_code for file in files] == [200] * len(files)
        assert "InBetween" in player.send("get", "/static/inbetween/index.js").text
        for command in ("audit", "cleanup", "demo --matches 2", "simulate --matches 5", "verify dashain-v1.json"):
            assert server.manage(*command.split()).returncode == 0
