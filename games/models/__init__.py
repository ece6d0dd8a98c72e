from games.models.history import Event, Transfer, Turn
from games.models.notices import Delivery, Notice, NoticeType, QueuedNotice
from games.models.ranking import Standing
from games.models.series import Access, Role, Series
from games.models.serving import ClockState, StreamLease
from games.models.table import (
    OPEN_STATUSES,
    Arrival,
    Departure,
    FormerInviteCode,
    FormerSeat,
    Seat,
    SeatKind,
    Status,
    Table,
)
