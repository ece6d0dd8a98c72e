"""`npm run check` does the same for JavaScript, with mistakes.js."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.outside


def test_mypy_finds_each_mistake_and_nothing_else(tmp_path):
    program = Path(__file__).with_name("mistakes.py").read_text()
    (tmp_path / "mistakes.py").write_text(program)
    command = [sys.executable, "-m", "mypy", "--strict", "mistakes.py"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    wrong = {number for number, line in enumerate(program.splitlines(), 1) if line.endswith("# wrong")}
    assert {int(number) for number in re.findall(r"^mistakes.py:(\d+): error", report, re.MULTILINE)} == wrong, report
