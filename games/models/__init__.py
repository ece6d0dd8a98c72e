from games.models.history import Event, Transfer, Turn
from games.models.ranking import Standing
from games.models.reviews import PendingReview, SeatReview
from games.models.seat import Arrival, Seat, SeatKind
from games.models.series import Access, Role, Series
from games.models.serving import ClockState
from games.models.table import (
    OPEN_STATUSES,
    Departure,
    FormerInviteCode,
    FormerSeat,
    NoticeType,
    Status,
    Table,
)
