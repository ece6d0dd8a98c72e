"""The manual, held to the product."""

import json
import re
import shutil
import subprocess
import tomllib

import pytest
import yaml
from django.core.management import call_command
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from games.engine.options import OPTIONS, PRESETS
from games.engine.shuffle import Shoe
from inbetween_api.problems import STATUS_OF
from rig.server import ROOT, Server


def page(name):
    return (ROOT / name).read_text("utf-8")


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_readmes_first_game(tmp_path, migrated_database):
    [game] = [block for block in re.findall(r"```sh\n(.*?)```", page("README.md"), re.DOTALL) if "curl" in block]
    with Server(tmp_path, migrated_database(tmp_path)) as server:
        script = game.replace("http://127.0.0.1:8000", server.url)
        output = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True).stdout
    posts, legal, outcome = output.splitlines()
    assert (json.loads(posts), list(json.loads(legal))) == (["3H", "QS"], ["bet", "pass"])
    assert f"prints `{outcome}`" in page("README.md")


def test_the_committed_schema_is_current_valid_and_free_of_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "openapi.yaml")
    is_current = (tmp_path / "openapi.yaml").read_text("utf-8") == page("docs/openapi.yaml")
    assert is_current, "Run: manage.py spectacular --file docs/openapi.yaml"


def test_the_rules_page_gives_every_option_its_defaults():
    lines = [line.replace("`", "").strip("| ").split(" | ") for line in page("docs/rules.md").splitlines()]
    rows = {cells[0]: cells[2:] for cells in lines if len(cells) == 5}
    for name in OPTIONS:
        defaults = [json.dumps(p.defaults[name]).strip('"') if name in p.defaults else "–" for p in PRESETS.values()]
        assert rows[name] == defaults


def test_the_fairness_pages_own_code_rebuilds_a_pack():
    [code], names = re.findall(r"```python\n(.*?)```", page("docs/fairness.md"), re.DOTALL), {}
    exec(code, names)
    assert names["pack"]("ab" * 32, ["x", "y"], 3, decks=2) == list(Shoe(b"\xab" * 32, ("x", "y"), 2)(3))


def test_every_setting_and_error_code_is_documented():
    source = page("inbetween_api/settings.py") + page("inbetween_api/environment.py")
    assert set(re.findall(r"INBETWEEN_\w+", source)) == set(re.findall(r"INBETWEEN_\w+", page("docs/operations.md")))
    assert [code for code in STATUS_OF if f"`{code}`" not in page("docs/api.md")] == []


def test_every_link_leads_to_a_file():
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        targets = re.findall(r"\]\((?!https:)([^)#]+)", path.read_text("utf-8"))
        assert [target for target in targets if not (path.parent / target).exists()] == []


def test_requirements_pin_what_the_project_asks_for():
    lines = [line.split("==") for line in page("requirements.txt").splitlines() if "==" in line]
    pins = {canonicalize_name(name): version for name, version in lines}
    for wanted in map(Requirement, tomllib.loads(page("pyproject.toml"))["project"]["dependencies"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_the_rules_pages_table_for_twelve_plays_dashain(host):
    [body] = re.findall(r"```json\n(.*?)```", page("docs/rules.md"), re.DOTALL)
    rules = host.create(**json.loads(body))["rules"]
    assert rules == PRESETS["dashain"].defaults | {"seats": 12}


def test_compose_passes_every_setting_through():
    passed = yaml.safe_load(page("compose.yaml"))["services"]["game"]["environment"]
    assert set(re.findall(r"INBETWEEN_\w+", page("docs/operations.md"))) - set(passed) == {"INBETWEEN_DATA_DIR"}


def test_every_browser_module_newer_than_the_check_is_typed():
    older = {"api.js", "dom.js", "fairness.js", "play/cards.js", "play/pacer.js"}
    modules = [path for path in ROOT.glob("*/static/**/*.js") if not path.read_text("utf-8").startswith("// @ts-check")]
    assert set(modules) <= {ROOT / "webtable/static/table" / name for name in older}
