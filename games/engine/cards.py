"""Cards are two characters, rank then suit: `3H`, `TD`, `AS`."""

RANKS = "23456789TJQKA"
SUITS = "CDHS"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

ACE = RANKS.index("A")
SIX = RANKS.index("6")
ACE_LOW = 1
ACE_HIGH = 14

_RANK_OF = {card: RANKS.index(card[0]) for card in DECK}


def rank_of(card: str) -> int:
    """The card's place in `RANKS`, from 0."""
    return _RANK_OF[card]


def value_of(rank: int, *, aces_low: bool) -> int:
    """Where a rank lies on the scale of 1 to 14."""
    return ACE_LOW if rank == ACE and aces_low else rank + 2


def spread_between(first: int, second: int) -> int:
    """How many values lie strictly between two values."""
    return max(abs(first - second) - 1, 0)


def parse_card(text: str) -> str | None:
    """A card as people type it (`10d`, ` as `), or None if it is no card."""
    card = text.strip().upper().replace("10", "T")
    return card if card in _RANK_OF else None
