"""What /api/docs/ fills in works as it stands."""

from tests.support.apps import AppCaller
from tests.support.client import Caller, two_players
from tests.support.routes import OPERATIONS, calls_at

EXAMPLES = {
    operation["operationId"]: operation["requestBody"]["content"]["application/json"]["examples"]["Example"]["value"]
    for _, _, operation in OPERATIONS
    if "requestBody" in operation
}


def test_the_first_operation_gives_a_token():
    assert OPERATIONS[0][2]["operationId"] == "create_guest"


def test_every_example_is_accepted(host, friend):
    tried = set()

    def send(caller, name, table=None, **changes):
        tried.add(name)
        [(method, path, _)] = [
            call for call in calls_at(table or waiting, clubs=club, tournaments=cup) if call[2]["operationId"] == name
        ]
        return caller.call(method, path, EXAMPLES[name] | changes)

    def dealt(cards, preset="acey_deucey", **wager):
        return host.move(host.create(preset=preset, stacked_cards=cards, start=True), "deal", **wager)

    waiting, club = host.create(), friend.post("clubs/", {"name": "Family"})
    host.post(f"club-invites/{club['invite_code']}/join/")
    cup = friend.post("tournaments/", {"name": "Cup"})
    for name in ("create_tournament", "change_tournament", "watch_tournament"):
        send(friend, name)
    for name in ("create_club", "change_club", "change_club_role", "create_club_table"):
        send(friend, name)
    card = friend.post(f"clubs/{club['id']}/members/{send(friend, 'add_club_member')['user_id']}/card/")
    for name in ("preview_card", "claim_card"):
        send(Caller.guest(), name, code=card["code"])
    for person in (host, friend, Caller.guest()):
        send(person, "enter_tournament")
    friend.post(f"tournaments/{cup['id']}/start/")
    [heat] = friend.everything(f"tournaments/{cup['id']}/tables/")
    send(friend, "replay_tournament_table", waiting | {"id": heat["id"]})
    friend.post(f"tournaments/{cup['id']}/pause/")
    for name in ("resume_tournament", "change_entrant", "end_tournament"):
        send(friend, name)
    send(friend, "join_by_invite")
    for name in ("create_table", "change_table", "add_seed", "take_seat", "start_table", "play_deal", "vote_to_stop"):
        send(host, name)
    send(friend, "hurry", two_players(host, friend))
    send(friend, "quick_match")
    send(host, "play_call_ace", dealt("AH 9S"))
    for name in ("play_bet", "play_pass"):
        send(host, name, dealt("3H QS"))
    for name in ("play_raise", "play_stand"):
        send(host, name, dealt("3H QS", "red_dog", wager=1))
    send(AppCaller(), "sign_in_external")
    person = Caller(**send(Caller(), "create_guest"))
    for name in ("register", "rename_me", "change_password", "login"):
        send(person, name)
    for name in ("preview_redeem", "redeem"):
        send(Caller(), name, code=send(person, "create_login_link")["code"])
    code = send(person, "replace_recovery_code")["recovery_code"]
    send(Caller(**send(Caller(), "recover", recovery_code=code)), "logout")
    assert tried == EXAMPLES.keys()
