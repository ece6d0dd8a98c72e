"""A tournament's stream, and what a table's stream says of changes, on a real server."""

from itertools import takewhile

import pytest

from rig.server import Server
from tests.support.client import at, stopped
from tests.support.clubs import in_club, new_club
from tests.support.remote import Remote, stream


@pytest.fixture(scope="module")
def server(tmp_path_factory, migrated_database):
    folder, settings = tmp_path_factory.mktemp("served"), {"INBETWEEN_REMATCH_WAIT_SECONDS": "0"}
    with Server(folder, migrated_database(folder), settings=settings) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


def test_many_changes_make_few_frames_and_the_last_is_current(server):
    organiser = Remote.guest(server)
    path = f"tournaments/{organiser.post('tournaments/', {'name': 'Cup'})['id']}/"
    with stream(Remote(server).get(f"{path}stream-url/")["url"]) as reader:
        for number in range(30):
            latest = organiser.patch(path, {"name": f"Cup {number}"})
        frames = reader.until(latest["version"])
    assert (frames[-1]["name"], len(frames) < 30) == ("Cup 29", True)


@pytest.mark.parametrize("who", ["member", "watcher"])
def test_the_stream_ends_with_its_readers_access(server, who):
    owner, member, watcher = (Remote.guest(server) for _ in range(3))
    club = new_club(owner, member)
    cup = owner.post("tournaments/", {"name": "Cup", "club": club["id"]})
    path = f"tournaments/{cup['id']}/"
    watcher.post(f"{path}watch/", {"code": owner.get(f"{path}link/")["url"].rpartition("/")[2]})
    with stream({"member": member, "watcher": watcher}[who].get(f"{path}stream-url/")["url"]) as reader:
        reader.until(cup["version"])
        owner.delete(in_club(club, "members", member)) if who == "member" else owner.post(in_club(club, "invite-code"))
        owner.patch(path, {"name": "Secret"})
        assert "Secret" not in str(reader.until())


def test_a_tables_stream_marks_the_end_of_each_change(server):
    host = Remote.guest(server)
    table = host.create(start=True, stacked_cards="3H QS 7D")
    with stream(f"{table['stream_url']}&after={table['version']}") as reader:
        for action, body in (("deal", None), ("bet", {"amount": 1})):
            events = host.post(at(table, action), body)["events"]
            lines = takewhile(lambda line: line != ": end", reader._lines)
            assert [int(line[4:]) for line in lines if line.startswith("id: ")] == [each["seq"] for each in events]


def test_a_stream_that_stays_announces_a_late_rematch(server):
    host = Remote.guest(server)
    table = stopped(host.create(start=True), host)
    address = f"{table['stream_url']}&after={table['version']}"
    with stream(address) as ended, stream(f"{address}&stay=true") as staying:
        rematch = host.rematch(table)
        assert (ended.response.status_code, staying.until(table["version"] + 1)[0]["data"]) == (
            204,
            {"rematch": rematch["id"]},
        )
