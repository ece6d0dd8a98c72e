"""The state of a match. It holds no hidden card, so it is exactly what a spectator can see."""

from typing import Literal, NamedTuple

from games.engine.cards import RANKS, spread_between
from games.engine.moves import AceCall, Direction
from games.engine.rules import Rules

NOTHING_SEEN = (0,) * len(RANKS)

Phase = Literal["deal", "call_ace", "bet", "raise", "done"]
Outcome = Literal["win", "lose", "post", "pass", "no_gap", "push", "void"]
PlayerStatus = Literal["in", "out", "away", "left"]
EndReason = Literal["rounds", "agreed", "pot_empty", "no_chips", "players_left", "abandoned"]


class Player(NamedTuple):
    chips: int
    is_person: bool
    left: bool = False
    away: bool = False
    wants_to_stop: bool = False
    missed_turns: int = 0
    bought_in: int = 0
    """The chips bought after the first pile."""

    @property
    def is_playing(self) -> bool:
        return self.chips > 0 and not self.left

    @property
    def net_pile(self) -> int:
        """What decides the winner."""
        return self.chips - self.bought_in

    @property
    def status(self) -> PlayerStatus:
        if self.left:
            return "left"
        if self.chips == 0:
            return "out"
        return "away" if self.away else "in"


class Turn(NamedTuple):
    number: int
    round: int
    seat: int
    tiebreak: bool
    pack: int
    position: int
    phase: Phase = "deal"
    posts: tuple[str, ...] = ()
    post_values: tuple[int, ...] = ()
    """Empty until both posts are dealt and any ace is called."""
    ace_call: AceCall | None = None
    bet: int | None = None
    raised: int | None = None
    direction: Direction | None = None
    post_bet: int | None = None
    third: str | None = None
    third_value: int | None = None
    outcome: Outcome | None = None
    multiplier: int | None = None
    net: int | None = None
    chips_after: int | None = None
    pot_after: int | None = None
    automatic: bool = False
    third_position: int | None = None
    """Set only if all the posts were dealt first. Otherwise the third card lay straight after them."""

    @property
    def spread(self) -> int | None:
        return spread_between(*self.post_values) if self.post_values else None

    @property
    def is_pair(self) -> bool:
        return bool(self.post_values) and self.post_values[0] == self.post_values[1]


class WaitingPosts(NamedTuple):
    """Posts that were dealt at the start of the round, and that their seat has not yet taken up."""

    seat: int
    position: int
    posts: tuple[str, ...]


class Result(NamedTuple):
    reason: EndReason
    winners: tuple[int, ...]


class Match(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    pot: int = 0
    round: int = 0
    places_left: tuple[int, ...] = ()
    """The seats whose place in this round is still to come, playing or not."""
    round_has_cards: bool = False
    """A turn of this round has its posts. Waiting posts do not count."""
    pack: int = 0
    position: int = 0
    seen: tuple[int, ...] = NOTHING_SEEN
    """How many cards of each rank have been face up since the shuffle."""
    turns_played: int = 0
    turn: Turn | None = None
    tie: Result | None = None
    """During a tie-break: why the match is ending, and the seats that were level."""
    result: Result | None = None
    waiting_posts: tuple[WaitingPosts, ...] = ()

    @property
    def open_turn(self) -> Turn:
        if self.turn is None:
            raise LookupError("The match has no open turn.")
        return self.turn

    @property
    def player_on_turn(self) -> Player:
        return self.players[self.open_turn.seat]

    @property
    def dealer(self) -> int:
        return (self.first_seat_of(self.round) - 1) % len(self.players)

    @property
    def cards_remaining(self) -> int:
        return self.rules.pack_size - self.position

    @property
    def has_agreed_to_stop(self) -> bool:
        people = [player for player in self.players if player.is_person]
        return any(player.wants_to_stop for player in people) and all(
            player.wants_to_stop for player in people if player.is_playing and not player.away
        )

    @property
    def everyone_is_away(self) -> bool:
        people = [player for player in self.players if player.is_person and not player.left]
        return bool(people) and all(player.away for player in people)

    @property
    def needs_no_person(self) -> bool:
        """The open turn is a computer's, or an absent person's that nobody waits for."""
        if self.turn is None:
            return False
        return not self.player_on_turn.is_person or (self.player_on_turn.away and not self.everyone_is_away)

    def chips_to_buy(self, player: Player) -> int:
        """What this player's unused rebuys add up to."""
        return 0 if player.left else self.rules.rebuys * self.rules.starting_chips - player.bought_in

    def can_play_on(self, player: Player) -> bool:
        """Now, or after a rebuy."""
        return player.is_playing or self.chips_to_buy(player) > 0

    def posts_waiting_for(self, seat: int) -> WaitingPosts | None:
        return next((waiting for waiting in self.waiting_posts if waiting.seat == seat), None)

    def first_seat_of(self, round_number: int) -> int:
        rotation = round_number - 1 if self.rules.rotate_first_turn else 0
        return (self.rules.first_seat + rotation) % len(self.players)

    def order_of(self, round_number: int) -> tuple[int, ...]:
        first = self.first_seat_of(round_number)
        return (*range(first, len(self.players)), *range(first))
