"""Makes a sign-in link. It is here and not in `accounts`, because it leads to the web table."""

import secrets
from datetime import datetime
from typing import Annotated, Any

from rest_framework.request import Request
from typing_extensions import Doc

from accounts import services
from accounts.api.requests import LoginLinkRequest
from accounts.selectors import credential_of, require_same_credential
from games.api import links
from games.selectors.tables import visible_game
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation


class LoginLink(links.Link):
    code: Annotated[str, Doc("For `auth/redeem/`. Whoever has it can sign in to the account, once.")]
    expires_at: datetime


class LoginLinkView(Endpoint):
    @operation("create_login_link", "accounts", 201, body=LoginLinkRequest, refusals=("not_found",))
    @idempotent
    def post(self, request: Request) -> Answer[LoginLink]:
        """A link that signs another device in to this account. It lasts ten minutes, or until this token ends."""
        if table := self.body(LoginLinkRequest).get("table"):
            visible_game(table, self.user)
        salt = secrets.token_hex(16)
        expires_at = services.create_login_link(user=self.user, salt=salt)
        recipe = {"salt": salt, "credential": credential_of(self.user), "table": table, "expires_at": expires_at}
        return Answer(self.body_from(recipe), 201, stored_instead=recipe)

    def body_from(self, recipe: dict[str, Any]) -> LoginLink:
        require_same_credential(self.user, recipe["credential"])
        code = services.login_code(self.user, recipe["salt"])
        url = links.page_url(self.request, f"link/{code}/{recipe['table'] or ''}".rstrip("/"))
        return {**links.link_document(url), "code": code, "expires_at": recipe["expires_at"]}
