"""The caller's account and its devices."""

from functools import partial

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import selectors, services
from accounts.api import requests
from accounts.api.documents import UserDocument, user_document
from accounts.api.views.base import GuessedEndpoint
from inbetween_api.db import transactions
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, PageQuery, keyed_page
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation
from inbetween_api.problems import invalid
from inbetween_api.sentences import say


class MeView(GuessedEndpoint):
    def spend_limits(self) -> None:
        self.carries_passwords = self.request.method == "DELETE" and "password" in self.body(requests.DeleteRequest)
        if self.carries_passwords:
            self.count_a_guess_at_own_password()

    @operation("get_me", "accounts", 200)
    def get(self, request: Request) -> Answer[UserDocument]:
        """The caller's account."""
        return Answer(user_document(self.user))

    @operation("rename_me", "accounts", 200, body=requests.RenameRequest, example={"name": "Marigold"})
    @idempotent
    def patch(self, request: Request) -> Answer[UserDocument]:
        """Change the name that other players see, or whether the leaderboard lists it."""
        body = self.body(requests.RenameRequest)
        with transactions.write_transaction():
            services.rename(user=self.user, name=body.get("name", self.user.name))
            if body.get("rename_seats"):
                services.use_name_everywhere(user=self.user)
            if "on_leaderboard" in body:
                services.set_on_leaderboard(user=self.user, on_leaderboard=body["on_leaderboard"])
        return Answer(user_document(self.user))

    @operation("delete_me", "accounts", 204)
    @idempotent
    def delete(self, request: Request) -> HttpResponse:
        """Leave every open table and anonymise the account. Other players' history is kept.

        If the account has a password, the body must be `{"password": …}`.
        """
        if password := self.body(requests.DeleteRequest).get("password"):
            services.require_password(self.user, password, field="password")
        elif self.user.password and self.user.has_usable_password():
            raise invalid({"password": say("Give the account's password to delete it.")})
        services.delete_account(user=self.user)
        return no_content()


class TokensView(Endpoint):
    @operation("list_my_tokens", "accounts", 200, parameters=[PageQuery])
    def get(self, request: Request) -> Answer[Page[selectors.TokenDocument]]:
        """The devices that are signed in, newest first."""
        size, render = self.query(PageQuery)["page_size"], partial(selectors.token_documents, self.user)
        return Answer(keyed_page(request, selectors.tokens_of(self.user), "-created", size, render))


class TokenView(Endpoint):
    @operation("end_my_token", "accounts", 204)
    @idempotent
    def delete(self, request: Request, token_id: str) -> HttpResponse:
        """Sign a device out."""
        services.end_token(user=self.user, token_id=token_id)
        return no_content()
