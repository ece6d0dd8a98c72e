"""An open stream sends nothing that happens after its reader's access has ended."""

import pytest

from rig.server import Server
from tests.support.client import at
from tests.support.clubs import in_club, new_club
from tests.support.remote import Remote, stream
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def server(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("served")
    with Server(folder, migrated_database(folder)) as running:
        yield running


@pytest.mark.parametrize("by_ticket", [True, False])
def test_signing_out_ends_a_tables_stream(server, by_ticket):
    host, friend = Remote.guest(server), Remote.guest(server)
    table = friend.join(host.create())
    address = table["stream_url"] if by_ticket else table["stream_url"].partition("?")[0]
    with stream(address, **({} if by_ticket else {"Authorization": f"Bearer {friend.token}"})) as reader:
        reader.until(table["version"])
        friend.post("auth/logout/", {"everywhere": True})
        host.move(table, "start")
        assert reader.until() == []


def test_a_clubs_new_code_ends_an_outsiders_stream(server):
    host, friend, outsider = (Remote.guest(server) for _ in range(3))
    club = new_club(host, friend)
    cup = Cup(host, club=club["id"])
    for person in (host, friend):
        cup.enter(person)
    cup.do("start")
    outsider.post(cup.at("watch"), {"code": host.get(cup.at("link"))["url"].rpartition("/")[2]})
    table = outsider.read(cup.tables()[0])
    with stream(table["stream_url"]) as reader:
        reader.until(table["version"])
        host.post(in_club(club, "invite-code"))
        host.post(at(table, "stop"))
        assert reader.until() == []
