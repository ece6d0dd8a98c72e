"""A table as the API shows it. Events are built from the same pieces, so the two cannot drift apart."""

from accounts.models import User
from games.documents.hints import odds_document
from games.documents.play import Document, pack_document, result_document, turn_document
from games.engine.legal import Legal, legal_moves
from games.engine.shuffle import commitment_to
from games.engine.state import Match, Player, Result
from games.models import SeatKind, Status, Table
from games.models.game import Game, Sitter

ABANDONED = Result("abandoned", ())


def table_document(game: Game, viewer: User | None) -> Document:
    table, match = game.table, game.match
    return {
        "id": table.id,
        **settings_document(table),
        "invite_code": table.invite_code if game.is_member(viewer) else None,
        "host": table.host_id,
        "status": table.status,
        "version": table.version,
        "round": table.round,
        "dealer": match and match.dealer,
        "pot": table.pot,
        "pack": match and pack_document(match),
        "seats": seat_documents(game),
        "my_seats": [seat.number for seat in game.seats_held_by(viewer.id if viewer else None)],
        "is_host": game.is_host(viewer),
        "turn": open_turn_document(table, match) if match and match.turn else None,
        "legal": legal_document(table, match) if match else {},
        "result": outcome_document(game),
        "fairness": fairness_document(table),
        "starts_at": table.starts_at,
        "rematch": table.rematch_id,
        "created_at": table.created_at,
    }


def invite_document(game: Game) -> Document:
    table = game.table
    return {
        "id": table.id,
        **settings_document(table),
        "status": table.status,
        "seats": seat_documents(game),
        "commitment": fairness_document(table)["commitment"],
    }


def settings_document(table: Table) -> Document:
    return {
        "name": table.name,
        "preset": table.preset,
        "rules": table.ordered_rules(),
        "visibility": table.visibility,
        "difficulty": table.difficulty,
        "auto_deal": table.auto_deal,
        "turn_seconds": table.turn_seconds,
        "hints": table.hints,
        "scripted": bool(table.stacked_cards),
    }


def seat_documents(game: Game) -> list[Document]:
    players = game.match.players if game.match else None
    return [seat_document(game.table, seat, players[seat.number] if players else None) for seat in game.seats]


def seat_document(table: Table, seat: Sitter, player: Player | None) -> Document:
    user_id = seat.user_id if seat.kind == SeatKind.PLAYER else None
    return {
        "number": seat.number,
        "name": seat.name,
        "kind": seat.kind,
        "user_id": user_id,
        "is_host": user_id is not None and user_id == table.host_id,
        "difficulty": seat.difficulty,
        "chips": player.chips if player else 0,
        "status": player.status if player else "in",
        "wants_to_stop": player.wants_to_stop if player else False,
    }


def open_turn_document(table: Table, match: Match) -> Document:
    return turn_document(match.open_turn, odds=odds_document(match) if table.hints else None, deadline=table.deadline)


def legal_document(table: Table, match: Match) -> Legal:
    return {} if table.status == Status.PAUSED else legal_moves(match)


def outcome_document(game: Game) -> Document | None:
    if not game.table.is_over:
        return None
    return result_document((game.match and game.match.result) or ABANDONED)


def fairness_document(table: Table) -> Document:
    return {
        "commitment": commitment_to(bytes.fromhex(table.secret)),
        "client_seeds": table.client_seeds,
        "secret": table.secret if table.is_over else None,
    }
