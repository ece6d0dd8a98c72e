from games.models.history import Event, Transfer, Turn
from games.models.ranking import Standing
from games.models.serving import ClockState, StreamLease
from games.models.table import OPEN_STATUSES, Seat, SeatKind, Status, Table

__all__ = [
    "OPEN_STATUSES",
    "ClockState",
    "Event",
    "Seat",
    "SeatKind",
    "Standing",
    "Status",
    "StreamLease",
    "Table",
    "Transfer",
    "Turn",
]
