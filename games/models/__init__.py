from games.models.history import Event, Transfer, Turn
from games.models.notices import Delivery, Notice, NoticeType, QueuedNotice
from games.models.ranking import Standing
from games.models.series import Access, Role, Series
from games.models.serving import ClockState, StreamLease
from games.models.table import OPEN_STATUSES, Arrival, FormerInviteCode, FormerSeat, Seat, SeatKind, Status, Table

__all__ = [
    "OPEN_STATUSES",
    "Access",
    "Arrival",
    "ClockState",
    "Delivery",
    "Event",
    "FormerInviteCode",
    "FormerSeat",
    "Notice",
    "NoticeType",
    "QueuedNotice",
    "Role",
    "Seat",
    "SeatKind",
    "Series",
    "Standing",
    "Status",
    "StreamLease",
    "Table",
    "Transfer",
    "Turn",
]
