import pytest

from accounts import services
from accounts.models import User
from tests.support.clubs import in_club, new_club, roles
from tests.support.staff import staff_with, words_on

LIST = "/admin/clubs/club/"


def test_a_club_is_found_by_its_name_code_id_or_a_member(club, friend, stranger):
    viewer = staff_with(viewing=(), group="Viewer")
    new_club(stranger, name="Other")
    for text in ("thapa", club["invite_code"].lower(), club["id"], "friend", friend.user["id"]):
        shown = words_on(viewer.get(LIST, {"q": text}))
        assert ("Thapa family 2" in shown, "Other" in shown) == (True, False)
    page = words_on(viewer.get(f"{LIST}{club['id']}/change/"))
    assert ("Friend member" in page, "Rename" in page) == (True, False)
    assert staff_with().get(LIST).status_code == 403


@pytest.mark.parametrize("action", ["rename", "replace-code", "change-owner", "remove-member"])
def test_a_viewer_cannot_act(club, host, friend, action):
    before, viewer = host.get(in_club(club)), staff_with(viewing=(), group="Viewer")
    answer = viewer.post(f"{LIST}{club['id']}/do/{action}/", {"name": "New", "user_id": friend.user["id"]})
    assert (answer.status_code, host.get(in_club(club))) == (403, before)


def test_an_operator_acts_and_the_log_keeps_no_erased_name(club, host, friend):
    operator = staff_with(viewing=(), group="Operator")

    def act(action, **fields):
        return words_on(operator.post(f"{LIST}{club['id']}/do/{action}/", fields, follow=True))

    assert "Nothing was changed" in act("rename", name="\u200b")
    act("rename", name="Polite")
    act("replace-code")
    act("change-owner", user_id=friend.user["id"])
    now = friend.get(in_club(club))
    assert (now["name"], now["my_role"], now["invite_code"] == club["invite_code"]) == ("Polite", "owner", False)
    page = act("remove-member", user_id=friend.user["id"], reason="Friend was rude")
    assert ("Friend was rude" in page, roles(host, club)) == (True, {"Host": "owner"})
    services.delete_account(user=User.objects.get(id=friend.user["id"]))
    page = words_on(operator.get(f"{LIST}{club['id']}/change/"))
    assert ("Deleted player was rude" in page, "Friend" in page) == (True, False)
