import pytest
from django.core import serializers
from knox.models import AuthToken

from accounts.models import IdempotencyKey, RecoveryCode, User
from accounts.services import deactivate
from tests.support.client import Caller, pointers

PASSWORD, NEW_PASSWORD = "three lamps and a kite", "four lamps and a swing"


@pytest.fixture
def account(db):
    return Caller.registered("Marigold")


def sign_in(password=PASSWORD, **options):
    return Caller().post("auth/login/", {"username": "marigold", "password": password}, **options)


def recover(code, expect=200, username="marigold", new_password=NEW_PASSWORD):
    body = {"username": username, "recovery_code": code, "new_password": new_password}
    return Caller().post("auth/recover/", body, expect=expect)


def test_devices_are_listed_and_ended_by_their_own_account_only(account, stranger):
    phone = Caller(**sign_in(headers={"User-Agent": "Phone\x01/1 " + "x" * 300}))
    _, from_release_1 = AuthToken.objects.create(User.objects.get(username="Marigold"))
    listed = phone.everything("me/tokens/?page_size=1")
    assert [(each["current"], each["user_agent"][:8]) for each in listed] == [
        (False, ""),
        (True, "Phone/1 "),
        (False, ""),
    ]
    assert not any(token[:8] in str(listed) for token in (account.token, phone.token, from_release_1))
    stranger.delete(f"me/tokens/{listed[1]['id']}/", expect="not_found")
    account.delete(f"me/tokens/{listed[1]['id'][:4]}/", expect="not_found")
    account.delete(f"me/tokens/{listed[1]['id']}/", expect=204)
    phone.get("me/", expect="not_authenticated")
    assert [each["id"] for each in account.everything("me/tokens/")] == [listed[0]["id"], listed[2]["id"]]


def test_a_code_resets_the_password_once_and_ends_every_other_token(account):
    session = recover(account.recovery_code)
    assert Caller(**session).get("me/") == sign_in(NEW_PASSWORD)["user"] == account.user
    account.get("me/", expect="not_authenticated")
    sign_in(expect="bad_credentials")
    recover(account.recovery_code, expect="bad_credentials")
    recover(session["recovery_code"])
    assert "recovery_code" not in sign_in(NEW_PASSWORD)


@pytest.mark.parametrize(
    "as_copied",
    [
        lambda code: f" {code.lower()}\n",
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " \u2013 "),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: "".join(chr(ord(character) + 0xFEE0) for character in code),
    ],
)
def test_a_code_is_read_as_people_copy_it(account, as_copied):
    assert recover(as_copied(account.recovery_code), username=" MARIGOLD ")["user"] == account.user


def test_a_refusal_spends_no_code_and_tells_no_username(account):
    other = Caller.registered("kite")
    assert recover(other.recovery_code, "bad_credentials") == recover(other.recovery_code, "bad_credentials", "nobody")
    for _ in range(11):
        assert pointers(recover(account.recovery_code, "invalid", new_password="123")) == ["#/new_password"]
    deactivate(user=User.objects.get(username="kite"))
    recover(other.recovery_code, "bad_credentials", "kite")
    recover(account.recovery_code)


def test_wrong_codes_are_limited(account):
    for _ in range(10):
        recover("0000", expect="bad_credentials")
    recover(account.recovery_code, expect="throttled")


def test_someone_locked_out_by_wrong_passwords_can_recover_and_sign_in(account):
    for _ in range(10):
        sign_in("forgotten", expect="bad_credentials")
    sign_in(expect="throttled")
    recover(account.recovery_code)
    assert sign_in(NEW_PASSWORD)["user"] == account.user


def test_a_new_code_takes_the_password_and_replaces_the_old(account, host):
    assert pointers(account.post("auth/recovery-code/", {"password": "wrong"}, expect="invalid")) == ["#/password"]
    assert "guest" in host.post("auth/recovery-code/", {"password": PASSWORD}, expect="invalid")["detail"]
    code = account.post("auth/recovery-code/", {"password": PASSWORD})["recovery_code"]
    recover(account.recovery_code, expect="bad_credentials")
    recover(code)


def test_a_code_outlasts_its_owners_new_password_but_not_one_set_by_staff(account):
    account.post("auth/password/", {"old_password": PASSWORD, "new_password": NEW_PASSWORD})
    code = recover(account.recovery_code)["recovery_code"]
    user = User.objects.get()
    user.set_password(PASSWORD)
    user.save()
    recover(code, expect="bad_credentials")


def test_a_replay_gives_the_code_although_it_is_stored_nowhere(host):
    def register():
        body = {"username": "marigold", "password": PASSWORD}
        return host.post("auth/register/", body, headers={"Idempotency-Key": "k"})["recovery_code"]

    assert (code := register()) == register()
    stored = IdempotencyKey.objects.get().body + serializers.serialize("json", RecoveryCode.objects.all())
    assert code.replace("-", "") not in stored.replace("-", "").upper()
    Caller(**sign_in()).post("auth/recovery-code/", {"password": PASSWORD})
    assert register() is None


@pytest.mark.parametrize("wrong", ["four lamps", ""])
def test_deleting_checks_a_password_if_one_is_sent(account, wrong):
    assert pointers(account.call("delete", "me/", {"password": wrong}, expect="invalid")) == ["#/password"]
    account.call("delete", "me/", {"password": PASSWORD}, expect=204, headers={"Idempotency-Key": "k"})
    sign_in(expect="bad_credentials")


def test_deleting_is_no_way_round_the_limit_on_wrong_passwords(account, settings):
    settings.RATE_LIMITS = True
    for _ in range(10):
        account.call("delete", "me/", {"password": "guess"}, expect="invalid")
    account.call("delete", "me/", {"password": PASSWORD}, expect="throttled")
