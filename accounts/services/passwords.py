"""Passwords and recovery codes."""

import secrets

from django.contrib.auth import password_validation
from django.core.exceptions import ValidationError

from accounts.models import RecoveryCode, User
from accounts.services.codes import code_from, digest_of
from accounts.services.locks import lock_account
from inbetween_api.db import transactions
from inbetween_api.http.languages import with_own_digits
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import joined, say

_PURPOSE = "recovery code"


class WrongPassword(Problem):
    def __init__(self, field: str = "old_password") -> None:
        problem = invalid({field: say("That is not the account's password.")})
        super().__init__(problem.code, problem.detail, **problem.members)


def account_is_closed() -> Problem:
    """The error for a closed account. Show it only to someone who gave the right password or recovery code."""
    return Problem("bad_credentials", say("This account is closed: staff have deactivated it. Ask them to reopen it."))


def set_password(user: User, password: str, *, field: str) -> None:
    """Validate and hash a password, without saving. Hashing is slow, so call this before the transaction."""
    try:
        password_validation.validate_password(password, user)
    except ValidationError as error:
        raise invalid({field: joined(map(with_own_digits, error.messages))}) from None
    user.set_password(password)


def change_password(*, user: User, old_password: str, new_password: str) -> None:
    require_password(user, old_password, field="old_password")
    set_password(user, new_password, field="new_password")
    with transactions.write_transaction():
        lock_account(user)
        user.save(update_fields=["password"])


def replace_recovery_code(*, user: User, password: str) -> str:
    require_password(user, password, field="password")
    with transactions.write_transaction():
        lock_account(user)
        return issue_recovery_code(user)


def issue_recovery_code(user: User) -> str:
    """Create a recovery code. Any earlier code stops working."""
    salt = secrets.token_hex(16)
    code = code_from(_PURPOSE, salt, user.token_in_use or secrets.token_hex())
    RecoveryCode(user=user, digest=digest_of(code), salt=salt).save()
    return code


def recovery_code_again(user: User) -> str | None:
    """Recompute the code for a replayed response, which is stored without it. None unless this token asked for it."""
    kept = RecoveryCode.objects.filter(user=user).first()
    code = code_from(_PURPOSE, kept.salt, user.token_in_use) if kept else ""
    return code if kept and digest_of(code) == kept.digest else None


def require_password(user: User, password: str, *, field: str) -> None:
    if user.username is None:
        whose = (
            say("A guest has no password. Register first.")
            if user.is_guest
            else say("An app's account has no password.")
        )
        raise invalid({field: whose})
    if not user.check_password(password):
        raise WrongPassword(field)
