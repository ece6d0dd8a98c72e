"""Members' cards."""

import secrets
from typing import Annotated, Any
from uuid import UUID

from rest_framework.request import Request
from typing_extensions import Doc

from accounts import limits
from accounts.selectors import credential_of, require_same_credential
from clubs.api import requests
from clubs.api.views.base import ClubEndpoint
from clubs.selectors.cards import CardPreview, card_preview, holder_of, was_ever_given
from clubs.selectors.clubs import ClubDocument, club_document
from clubs.services import cards
from games.api import links
from games.api.requests import NoFields
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation

_EXAMPLE = {"code": "the one on the card"}


class MemberCard(links.Link):
    code: Annotated[str, Doc("For `club-cards/claim/`. It is not shown again.")]


class CardView(ClubEndpoint):
    @operation("create_member_card", "clubs", 201, refusals=("illegal_action",))
    @idempotent
    def post(self, request: Request, id: UUID, user_id: UUID) -> Answer[MemberCard]:
        """For an organiser: a code that gives this member's place to whoever claims it. Any earlier card ends."""
        self.require_visible()
        self.body(NoFields)
        recipe = {"salt": secrets.token_hex(16), "credential": credential_of(self.user)}
        cards.issue(club_id=id, user_id=user_id, by=self.user, salt=recipe["salt"])
        return Answer(self.body_from(recipe), 201, stored_instead=recipe)

    def body_from(self, recipe: dict[str, Any]) -> MemberCard:
        require_same_credential(self.user, recipe["credential"])
        code = cards.card_code(self.user, recipe["salt"])
        return {**links.link_document(links.page_url(self.request, f"card/{code}")), "code": code}


class _TakesACard(Endpoint):
    def spend_limits(self) -> None:
        self.code: str = self.body(requests.CardRequest)["code"]
        guess = limits.Guess((limits.WRONG_CARDS, limits.address_of(self.request)))
        # The view refuses a wrong code. A retry of a claim that ended its card must get the first answer.
        if was_ever_given(self.code):
            guess.succeeded()


class PreviewView(_TakesACard):
    open_methods = ("POST",)

    @operation(
        "preview_card", "clubs", 200, body=requests.CardRequest, refusals=("not_found", "removed"), example=_EXAMPLE
    )
    def post(self, request: Request) -> Answer[CardPreview]:
        """Whose card it is, so that the person can be asked first. It needs no token, and changes nothing."""
        return Answer(card_preview(holder_of(self.code), self.viewer))


class ClaimView(_TakesACard):
    @operation(
        "claim_card",
        "clubs",
        200,
        body=requests.CardRequest,
        refusals=("not_found", "removed", "already_seated", "too_many_tables"),
        example=_EXAMPLE,
    )
    @idempotent
    def post(self, request: Request) -> Answer[ClubDocument]:
        """Take that member's place: their name, matches, entries and seats in this club, and nothing outside it."""
        return Answer(club_document(cards.claim(code=self.code, user=self.user)))
