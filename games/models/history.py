"""A table's append-only records. Triggers make the database itself refuse to edit them."""

from django.db import models
from django.db.models import Q

from games.engine import state
from games.models.table import Table
from inbetween_api.db.models import InternalModel


class Turn(InternalModel):
    """A finished turn. The current turn is stored in its table's `progress`."""

    pk = models.CompositePrimaryKey("table_id", "number")
    table = models.ForeignKey(Table, models.PROTECT, db_index=False, related_name="turns")
    number = models.IntegerField()
    round = models.IntegerField()
    seat = models.SmallIntegerField()
    tiebreak = models.BooleanField()
    pack = models.IntegerField()
    position = models.SmallIntegerField()
    posts = models.JSONField()
    post_values = models.JSONField()
    ace_call = models.CharField(max_length=4, null=True)
    bet = models.BigIntegerField(null=True)
    raised = models.BigIntegerField(null=True)
    direction = models.CharField(max_length=6, null=True)
    post_bet = models.BigIntegerField(null=True)
    third = models.CharField(max_length=2, null=True)
    third_value = models.SmallIntegerField(null=True)
    third_position = models.SmallIntegerField(null=True)
    outcome = models.CharField(max_length=6)
    multiplier = models.SmallIntegerField(null=True)
    net = models.BigIntegerField()
    chips_after = models.BigIntegerField()
    pot_after = models.BigIntegerField()
    automatic = models.BooleanField()
    odds = models.JSONField(null=True, help_text="As shown before the third card, at a table with hints.")

    def as_played(self) -> state.Turn:
        return state.Turn(phase="done", **{name: getattr(self, name) for name in state.Turn._fields if name != "phase"})


class Transfer(InternalModel):
    """One line of the ledger. It moves chips from one account to another, so the balances always sum to zero."""

    pk = models.CompositePrimaryKey("table_id", "seq")
    table = models.ForeignKey(Table, models.PROTECT, db_index=False, related_name="ledger")
    seq = models.IntegerField()
    kind = models.CharField(max_length=10)
    source = models.CharField(max_length=8)
    target = models.CharField(max_length=8)
    amount = models.BigIntegerField()
    turn = models.IntegerField(null=True)
    at = models.DateTimeField()

    class Meta(InternalModel.Meta):
        constraints = (models.CheckConstraint(condition=Q(amount__gt=0), name="amount_above_zero"),)


class Event(InternalModel):
    pk = models.CompositePrimaryKey("table_id", "seq")
    table = models.ForeignKey(Table, models.PROTECT, db_index=False, related_name="events")
    seq = models.IntegerField()
    type = models.CharField(max_length=20)
    data = models.JSONField(help_text="Holds no names: a seat is stored by its id and named when read.")
    move = models.JSONField(null=True, help_text="On the first event that a move caused: that move, for replays.")
    at = models.DateTimeField()
