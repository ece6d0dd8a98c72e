"""The committed shuffle: a secret and the players' seeds fix every pack before play."""

import hashlib
import hmac
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.engine.cards import DECK

SECRET_BYTES = 32

Packs = Callable[[int], Sequence[str] | Mapping[int, str]]
"""Gives the cards of a pack, by its number from 1. They are indexed by the position from which they are dealt."""


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


@dataclass(frozen=True, slots=True, repr=False)
class Shoe:
    """The `Packs` of one table. It has no repr, so that no traceback or log can show the secret."""

    secret: bytes
    client_seeds: tuple[str, ...] = ()
    decks: int = 1
    stacked_cards: tuple[str, ...] = ()

    def __call__(self, number: int) -> Sequence[str]:
        return _pack(self, number)


@lru_cache(maxsize=2048)
def _pack(shoe: Shoe, number: int) -> tuple[str, ...]:
    entropy = hashlib.sha256("\n".join(shoe.client_seeds).encode()).hexdigest()
    prefix = hmac.new(shoe.secret, f"v1:{entropy}:{number}:".encode(), "sha256")

    def sort_key(place: int) -> bytes:
        message = prefix.copy()
        message.update(b"%d" % place)
        return message.digest()

    unshuffled = DECK * shoe.decks
    cards = [unshuffled[place] for place in sorted(range(len(unshuffled)), key=sort_key)]
    top = shoe.stacked_cards if number == 1 else ()
    for card in top:
        cards.remove(card)
    return (*top, *cards)
