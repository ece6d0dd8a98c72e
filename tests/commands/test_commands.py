import json
import socket

import pytest
from django.core.management import CommandError, call_command

from games.models import Table, storage
from games.records.export import match_file
from games.verifier.replay import verify
from rig.postgres import free_port
from rig.server import Server


def simulate(capsys, *arguments):
    call_command("simulate", "--matches", "60", "--json", *arguments)
    return json.loads(capsys.readouterr().out)


def test_a_simulation_depends_on_its_seed_and_not_on_its_workers(capsys):
    house = ["--preset", "Acey_Deucey", "--rule", "rounds=2", "--rule", "Post_Bet = yes", "--players", "Hard,", "easy"]
    run = simulate(capsys, *house, "--workers", "1")
    assert run == simulate(capsys, *house, "--workers", "2") != simulate(capsys, *house, "--seed", "2")
    assert (run["rules"]["seats"], run["rules"]["post_bet"]) == (2, True)
    assert sum(player["win_share"] for player in run["players"]) == pytest.approx(1)
    assert all(player["win_share_low"] < player["win_share"] < player["win_share_high"] for player in run["players"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--rule", "antee=3"], "Did you mean ante"),
        (["--rule", "ante"], "NAME=VALUE"),
        (["--players", "hard", "genius"], "no player called genius"),
        (["--players", "hard"], "seats must be"),
        (["--preset", "red_dog"], "number of rounds"),
    ],
)
def test_a_bad_simulation_is_refused_by_name(capsys, arguments, words):
    with pytest.raises(CommandError, match=words):
        simulate(capsys, *arguments)


def test_demo_matches_are_really_played(transactional_db, capsys):
    call_command("demo", "--matches", "12")
    call_command("cleanup")
    call_command("audit")
    assert "Tables checked: 14." in capsys.readouterr().out
    finished = storage.load_games(Table.objects.filter(status="finished").values_list("id", flat=True))
    assert [bool(verify(match_file(game)).turns) for game in finished] == [True] * 12


def failure_of(tmp_path, *arguments, **settings):
    done = Server(tmp_path, settings=settings).manage(*arguments)
    assert done.returncode
    [line] = done.stderr.splitlines()
    return line


def test_what_stops_a_start_is_said_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Address already in use" in failure_of(tmp_path, "serve", "--port", str(taken.getsockname()[1]))
    nothing_there = f"postgres://user:hunter2@127.0.0.1:{free_port()}/game"
    unreachable = failure_of(tmp_path, "serve", "--port", "0", DATABASE_URL=nothing_there)
    assert (unreachable.startswith("Cannot use the database"), "hunter2" in unreachable) == (True, False)
    assert "DATABASE_URL must look like" in failure_of(tmp_path, "serve", DATABASE_URL="mysql://x/y")
    assert "INBETWEEN_RATE_LIMITS is 'nope'" in failure_of(tmp_path, "serve", INBETWEEN_RATE_LIMITS="nope")
    assert "Run the migrate command" in failure_of(tmp_path, "audit")


def test_the_documented_production_settings_pass_the_deploy_check(tmp_path):
    production = {"INBETWEEN_HTTPS": "on", "INBETWEEN_ALLOWED_HOSTS": "cards.example", "INBETWEEN_TRUSTED_PROXIES": "1"}
    done = Server(tmp_path, settings=production).manage("check", "--deploy", "--fail-level", "WARNING")
    assert (done.returncode, done.stderr) == (0, "")
