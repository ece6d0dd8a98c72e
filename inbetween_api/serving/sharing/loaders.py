"""Loads the tokens and idempotency keys of a whole batch at once."""

from collections.abc import Sequence
from contextlib import suppress

from accounts.authentication import bearer_token, look_up_tokens
from accounts.idempotency import HEADER, Claim, find_answers, read_key
from inbetween_api.db import database
from inbetween_api.problems import Problem
from inbetween_api.serving.sharing.share import Share


def load_callers(shares: Sequence[Share]) -> None:
    """Load tokens and keys. A request with an invalid or locked key runs alone, where it can wait for the lock."""
    tokens = [bearer_token(share.environ) or "" for share in shares]
    claimed: dict[Claim, Share] = {}
    for share, token, holder in zip(shares, tokens, look_up_tokens(tokens), strict=True):
        share.loaded[token], share.goes_alone = holder, HEADER in share.environ
        if holder and HEADER in share.environ:
            with suppress(Problem):
                claimed.setdefault(Claim(holder.user.id, read_key(share.environ[HEADER])), share)
    if claimed:
        locked = database.lock_free_names([claim.lock_name for claim in claimed])
        claims = [claim for claim in claimed if claim.lock_name in locked]
        found = find_answers(claims)
        for claim in claims:
            claimed[claim].goes_alone, claimed[claim].loaded[claim] = False, found.get(claim)
