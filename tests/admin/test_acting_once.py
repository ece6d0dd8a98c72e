"""Every action is logged once, and only if it changed something."""

from functools import partial

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import App, StaffNote, User
from games.models import Table
from tests.support.client import Caller
from tests.support.clubs import new_club
from tests.support.races import together
from tests.support.staff import words_on

TABLES = "/admin/games/table/"
ONE_SHOWING = {"csrfmiddlewaretoken": "a" * 64}


def test_a_double_click_acts_once_and_the_page_opened_again_acts_again(transactional_db, host, admin_client):
    table = host.create(rules={"seats": 5})
    send = partial(admin_client.post, f"{TABLES}{table['id']}/do/add-computer/")
    together(*[partial(send, ONE_SHOWING | {"difficulty": "hard"})] * 2)
    assert (len(host.read(table)["seats"]), LogEntry.objects.count()) == (2, 1)
    send({"csrfmiddlewaretoken": "b" * 64, "difficulty": "hard"})
    assert (len(host.read(table)["seats"]), LogEntry.objects.count()) == (3, 2)


def test_a_form_sent_twice_creates_one_table(admin_client):
    form = ONE_SHOWING | {"preset": "dashain", "visibility": "private", "difficulty": "hard"}
    pages = [words_on(admin_client.post(f"{TABLES}add/", form, follow=True)) for _ in range(2)]
    assert (Table.objects.count(), "sent twice" in pages[1]) == (1, True)


def test_a_form_sent_twice_rotates_a_key_once(admin_client):
    app, digests = App.objects.create(name="Bot"), []
    for _ in range(2):
        admin_client.post(f"/admin/accounts/app/{app.id}/do/rotate-key/", ONE_SHOWING)
        digests.append(App.objects.get().key_digest)
    assert digests[0] == digests[1] is not None


@pytest.mark.parametrize("kind", ["table", "club", "account"])
def test_giving_the_name_that_it_has_logs_nothing(host, admin_client, kind):
    table, club = host.create(name="Host"), new_club(host, name="Host")
    address = {
        "table": f"{TABLES}{table['id']}/do/rename-table/",
        "club": f"/admin/clubs/club/{club['id']}/do/rename/",
        "account": f"/admin/accounts/user/{host.user['id']}/change/",
    }[kind]
    for name, entries in (("Host", 0), ("Kite", 1)):
        assert admin_client.post(address, {"name": name, "reason": "Reported"}).status_code == 302
        assert LogEntry.objects.count() == entries
        assert entries or host.read(table) == table


def test_a_password_form_sent_twice_acts_once(admin_client):
    user, password = User.objects.create_user("maya"), "three lamps and a kite"
    for _ in range(2):
        admin_client.post(
            f"/admin/accounts/user/{user.id}/password/", ONE_SHOWING | {"password1": password, "password2": password}
        )
    assert LogEntry.objects.count() == 1


def test_erasing_wipes_a_nepali_name_and_no_longer_word(admin_client):
    address = f"/admin/accounts/user/{Caller.guest('राम').user['id']}/do/"
    admin_client.post(f"{address}unlist/", {"reason": "राम read the रामायण; रामु and सीताराम too"})
    admin_client.post(f"{address}erase/", {"reason": "Asked"})
    assert StaffNote.objects.earliest("pk").reason == "Deleted player read the रामायण; रामु and सीताराम too"
