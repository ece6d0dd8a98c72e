"""A table as the API shows it. Events are built from the same pieces, so the two cannot drift apart."""

from datetime import datetime
from typing import Annotated, Any, Literal, NotRequired
from uuid import UUID

from typing_extensions import Doc, TypedDict

from accounts.models import User
from games import policy
from games.bots.strategies import LEVELS
from games.documents.hints import odds_document
from games.documents.play import (
    PackDocument,
    ResultDocument,
    TurnDocument,
    WaitingPostsDocument,
    pack_document,
    result_document,
    turn_document,
    waiting_posts_documents,
)
from games.engine.legal import Legal, legal_moves
from games.engine.options import OPTIONS, PRESETS, RED_DOG, Option, OptionValue
from games.engine.payouts import red_dog_payout
from games.engine.rules import ADDED_OPTIONS
from games.engine.shuffle import commitment_to
from games.engine.state import Match, Player, PlayerStatus, Result
from games.models import Seat, SeatKind, Status, Table
from games.models.game import Game
from games.models.table import VISIBILITIES
from inbetween_api.http.json_types import one_of, with_fields

ABANDONED = Result("abandoned", ())


def _type_of(option: Option) -> Any:
    kind: Any = Literal[option.choices] if option.choices else bool if option.kind == "boolean" else int
    described: Any = Annotated[kind | None if option.nullable else kind, Doc(str(option.description))]
    # An event that was stored before an option was added does not have that option.
    is_always_there = option.name in RED_DOG.defaults and option.name not in ADDED_OPTIONS
    return described if is_always_there else NotRequired[described]


PresetName = Annotated[str, one_of(PRESETS)]
Level = Annotated[str, one_of(LEVELS)]
RulesDocument = Annotated[
    dict[str, OptionValue],
    with_fields(
        "Rules",
        "Every option of the table's preset. Red Dog has none of those about the pot.",
        {name: _type_of(option) for name, option in OPTIONS.items()},
    ),
]


class SettingsDocument(TypedDict):
    name: str
    preset: PresetName
    rules: RulesDocument
    visibility: Annotated[str, one_of(VISIBILITIES)]
    difficulty: Level
    auto_deal: bool
    turn_seconds: int | None
    hints: bool
    quick_match: bool
    scripted: bool


def settings_document(table: Table) -> SettingsDocument:
    return {
        "name": table.name,
        "preset": table.preset,
        "rules": table.ordered_rules(),
        "visibility": table.visibility,
        "difficulty": table.difficulty,
        "auto_deal": table.auto_deal,
        "turn_seconds": table.turn_seconds,
        "hints": table.hints,
        "quick_match": table.quick_match,
        "scripted": bool(table.stacked_cards),
    }


class Pile(TypedDict):
    chips: int
    bought_in: Annotated[int, Doc("The chips bought after the first pile. The winner goes by `chips` less this.")]


def pile_fields(player: Player | None) -> Pile:
    return {"chips": player.chips if player else 0, "bought_in": player.bought_in if player else 0}


class SeatDocument(Pile):
    number: int
    name: str
    kind: SeatKind
    user_id: UUID | None
    is_host: bool
    difficulty: Level | None
    status: PlayerStatus
    wants_to_stop: bool
    confirmed: Annotated[bool, Doc("False for a person carried into a rematch, until they come.")]
    removed: Annotated[bool, Doc("The host or staff took the seat away; its person did not leave.")]
    joined_at_turn: Annotated[int | None, Doc("The turn that was open when a person took over from the computer.")]


def seat_document(table: Table, seat: Seat, player: Player | None) -> SeatDocument:
    user_id = seat.user_id if seat.kind == SeatKind.PLAYER else None
    return {
        "number": seat.number,
        "name": seat.name,
        "kind": SeatKind(seat.kind),
        "user_id": user_id,
        "is_host": user_id is not None and user_id == table.host_id,
        "difficulty": seat.difficulty,
        **pile_fields(player),
        "status": player.status if player else "in",
        "wants_to_stop": player.wants_to_stop if player else False,
        "confirmed": seat.confirmed,
        "removed": seat.was_removed,
        "joined_at_turn": seat.joined_at_turn,
    }


def seat_documents(game: Game) -> list[SeatDocument]:
    players = game.match.players if game.match else None
    return [seat_document(game.table, seat, players[seat.number] if players else None) for seat in game.seats]


class FairnessDocument(TypedDict):
    commitment: Annotated[str, Doc("The SHA-256 of the secret. Keep it before play.")]
    client_seeds: list[str]
    secret: Annotated[str | None, Doc("Shown once the match is over.")]


def fairness_document(table: Table) -> FairnessDocument:
    return {
        "commitment": commitment_to(bytes.fromhex(table.secret)),
        "client_seeds": table.client_seeds,
        "secret": table.secret if table.is_over else None,
    }


class TableOutline(SettingsDocument):
    id: UUID
    status: Status
    seats: list[SeatDocument]


def table_outline(game: Game) -> TableOutline:
    table = game.table
    return {"id": table.id, **settings_document(table), "status": Status(table.status), "seats": seat_documents(game)}


class InviteDocument(TableOutline):
    commitment: str
    was_cancelled: Annotated[bool, Doc("It was closed before its match started.")]
    is_member: Annotated[bool, Doc("The caller hosts it or has a seat, and can simply open the table.")]
    can_join: Annotated[bool, Doc("It is waiting, and `join/` would find the caller a seat.")]
    can_take_over: Annotated[list[int], Doc("The computers' seats that `join/` takes as `seat` in mid-match.")]


def invite_document(game: Game, viewer: User | None = None) -> InviteDocument:
    may_join = not game.has_seated(viewer) and policy.may_sit(game, viewer, invited=True)
    return {
        **table_outline(game),
        "commitment": fairness_document(game.table)["commitment"],
        "was_cancelled": game.table.was_cancelled,
        "is_member": game.is_member(viewer),
        "can_join": may_join and game.table.status == Status.WAITING and game.has_room_for_the_invited,
        "can_take_over": game.computers_in_play() if may_join else [],
    }


class CommonTable(TableOutline):
    """The fields of a table that are the same for every viewer."""

    host: UUID | None
    host_confirmed: Annotated[bool, Doc("While it is false, anyone with a confirmed seat may start.")]
    host_deadline: Annotated[datetime | None, Doc("When a host who has been hurried becomes unconfirmed.")]
    round: int
    dealer: int | None
    pot: int
    pack: PackDocument | None
    waiting_posts: Annotated[list[WaitingPostsDocument], Doc("With `dealing: all_first`: face up, until `deal`.")]
    turn: TurnDocument | None
    legal: Legal
    result: ResultDocument | None
    voided: Annotated[bool, Doc("Staff have taken the match out of every record and rating.")]
    fairness: FairnessDocument
    starts_at: Annotated[datetime | None, Doc("When a quick match starts by itself.")]
    rematch: UUID | None
    previous: Annotated[UUID | None, Doc("The table of which this is the rematch.")]
    invites_reset_at: Annotated[datetime | None, Doc("When the host last closed the earlier ways in.")]
    created_at: datetime


def common_table(game: Game) -> CommonTable:
    table, match = game.table, game.match
    return {
        **table_outline(game),
        "host": table.host_id,
        "host_confirmed": table.host_confirmed,
        "host_deadline": table.host_deadline,
        "round": table.round,
        "dealer": match.dealer if match else None,
        "pot": table.pot,
        "pack": pack_document(match) if match else None,
        "waiting_posts": waiting_posts_documents(match) if match else [],
        "turn": open_turn_document(table, match) if match and match.turn else None,
        "legal": legal_document(table, match) if match else {},
        "result": outcome_document(game),
        "voided": table.voided_at is not None,
        "fairness": fairness_document(table),
        "starts_at": table.starts_at,
        "rematch": table.rematch_id,
        "previous": table.previous_id,
        "invites_reset_at": table.invites_reset_at,
        "created_at": table.created_at,
    }


class ViewedTable(CommonTable):
    version: Annotated[int, Doc("The `seq` of the latest event.")]
    updated_at: Annotated[datetime, Doc("The `at` of the latest event.")]
    invite_code: Annotated[str | None, Doc("Only members see it.")]
    my_seats: Annotated[list[int], Doc("Every seat whose moves the caller may make.")]
    is_host: bool


def table_document(game: Game, viewer: User | None) -> ViewedTable:
    return {
        **common_table(game),
        "version": game.table.version,
        "updated_at": game.table.updated_at,
        "invite_code": game.table.invite_code if policy.may_see_invite_code(game, viewer) else None,
        "my_seats": [seat.number for seat in game.seats_played_by(viewer.id if viewer else None)],
        "is_host": game.is_host(viewer),
    }


def open_turn_document(table: Table, match: Match) -> TurnDocument:
    turn = turn_document(match.open_turn, odds=odds_document(match) if table.hints else None, deadline=table.deadline)
    if turn["phase"] == "raise":
        turn["payout"] = red_dog_payout(turn["spread"] or 0)
    return turn


def legal_document(table: Table, match: Match) -> Legal:
    return {} if table.status == Status.PAUSED else legal_moves(match)


def outcome_document(game: Game) -> ResultDocument | None:
    return final_result(game) if game.table.is_over else None


def final_result(game: Game) -> ResultDocument:
    """The result of a table that is over. One that was closed before its start counts as abandoned."""
    return result_document((game.match and game.match.result) or ABANDONED)
