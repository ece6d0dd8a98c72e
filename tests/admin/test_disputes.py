"""Finding one's way from a complaint to a table, its club and its tournament."""

from uuid import UUID

from django.contrib.admin.models import CHANGE, LogEntry

from games.models import Table
from tests.support.client import Caller, at
from tests.support.clubs import club_table, in_club, new_club
from tests.support.staff import staff_with, words_on
from tests.support.tournaments import Cup


def test_the_staff_log_is_searched_by_action_and_by_seat_name(host):
    staff = staff_with("view_stafflogentry")
    for name, message in (("Porch", "Voided the match."), ("Roof", "Paused.")):
        table = host.create(name=name)
        host.post(at(table, "seats"), {"kind": "local", "name": f"Granny of the {name[::-1]}"})
        rows = Table.objects.filter(id=UUID(table["id"]))
        LogEntry.objects.log_actions(staff.session["_auth_user_id"], rows, CHANGE, message)
    for text, found in (("void", ["Porch"]), ("of the foor", ["Roof"]), ("granny", ["Porch", "Roof"]), ("kite", [])):
        page = words_on(staff.get("/admin/accounts/stafflogentry/", {"q": text}))
        assert [name for name in ("Porch", "Roof") if name in page] == found


def test_a_table_its_club_and_its_tournament_lead_to_each_other(host):
    staff, people = staff_with("view_table", "view_club", "view_tournament"), list(map(Caller.guest, "XYZ"))
    club = new_club(host, *people, rules={"ante": 20})
    host.patch(in_club(club, "members", people[0]), {"name": "Kanchha"})
    own, cup = club_table(club, host), Cup(host, club=club["id"], name="Kite cup")
    for person in people:
        cup.enter(person)
    cup.do("start")
    [heat] = cup.play_heat(silent=people[:1])
    pages = {
        "club": f"/admin/clubs/club/{club['id']}/change/",
        "cup": f"/admin/tournaments/tournament/{cup.id}/change/",
        **{name: f"/admin/games/table/{table['id']}/change/" for name, table in (("own", own), ("heat", heat))},
    }
    for page, others in {"own": ["club"], "heat": ["club", "cup"], "club": ["own", "heat", "cup"]}.items():
        assert all(f'href="{pages[other]}"' in staff.get(pages[page]).text for other in others), page
    assert "Counts there yes, in heat 1" in words_on(staff.get(pages["heat"]))
    for page in ("club", "cup"):
        words = words_on(staff.get(pages[page]))
        assert ("Ante: 20" in words, "starting_chips" in words, "no_show" in words) == (True, False, False)
    assert "did not come" in words
    for text, is_found in ((club["name"], True), ("kanchha", True), ("Y", True), (club["id"], True), ("Sanu", False)):
        assert ("Kite cup" in words_on(staff.get("/admin/tournaments/tournament/", {"q": text}))) == is_found, text
