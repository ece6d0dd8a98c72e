"""The views that take the code of a sign-in link."""

from datetime import datetime
from uuid import UUID

from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts import limits, services
from accounts.api import requests
from accounts.api.documents import Session, session
from accounts.api.views.base import GuessedEndpoint, user_agent_of
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation

_EXAMPLE = {"code": "the one that auth/login-link/ gave"}


class _TakesACode(GuessedEndpoint):
    open_methods = ("POST",)
    ignores_bad_tokens = True

    def code(self) -> str:
        code: str = self.body(requests.RedeemRequest)["code"]
        self.guess = limits.Guess((limits.WRONG_LOGIN_CODES, limits.address_of(self.request)))
        return code


class RedeemView(_TakesACode):
    @operation("redeem", "accounts", 200, body=requests.RedeemRequest, refusals=("bad_credentials",), example=_EXAMPLE)
    def post(self, request: Request) -> Answer[Session]:
        """Sign in with the code of a sign-in link, which works only once."""
        return Answer(session(*services.redeem_login_link(code=self.code(), user_agent=user_agent_of(request))))


class LinkPreview(TypedDict):
    user_id: UUID
    name: str
    expires_at: datetime


class PreviewView(_TakesACode):
    @operation(
        "preview_redeem", "accounts", 200, body=requests.RedeemRequest, refusals=("bad_credentials",), example=_EXAMPLE
    )
    def post(self, request: Request) -> Answer[LinkPreview]:
        """Whose account a sign-in link opens. The code is not used up, so that the person can be asked first."""
        link, user = services.find_login_link(self.code())
        return Answer({"user_id": user.id, "name": user.name, "expires_at": link.expires_at})
