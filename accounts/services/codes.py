"""Secret codes that people may have to type. Only a code's hash is stored."""

from django.utils.crypto import salted_hmac
from knox.crypto import hash_token

from accounts.text import plain_code

_CODE_LENGTH, _GROUP_LENGTH = 24, 4
_MISREAD_DIGITS = str.maketrans("OIL", "011")


def code_from(purpose: str, salt: str, token: str) -> str:
    """A code is derived from the caller's token, so that a retry can be given it again although it is not stored."""
    digits = salted_hmac(purpose, f"{salt} {token}", algorithm="sha256").hexdigest().upper()
    return "-".join(digits[start : start + _GROUP_LENGTH] for start in range(0, _CODE_LENGTH, _GROUP_LENGTH))


def digest_of(code: str) -> str:
    """Hash a code, ignoring case, separators, the script of its digits and letters that were mistaken for digits."""
    return str(hash_token(plain_code(code).translate(_MISREAD_DIGITS)))
