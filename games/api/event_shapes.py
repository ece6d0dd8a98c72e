"""Each event's shape, for the OpenAPI schema."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, inline_serializer
from rest_framework.serializers import BooleanField, DateTimeField, IntegerField

from games.api import shapes
from games.models import Status
from inbetween_api.http.schema import Shape


class TableFields(shapes.SharedTable):
    """The fields that changed, named and shaped as in the table."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.required = False
        return fields


class SeatData(Shape):
    seat = shapes.Seat()


class StartData(Shape):
    status = shapes.one_of(Status.values)
    seats = shapes.Seat(many=True)


class RoundData(Shape):
    round = IntegerField()
    dealer = IntegerField()
    tiebreak = BooleanField()


class PackData(Shape):
    pack = shapes.Pack()


class Payment(Shape):
    seat = IntegerField()
    amount = IntegerField()
    chips = IntegerField(help_text="The seat's pile afterwards.")


class PaymentsData(Shape):
    payments = Payment(many=True)
    pot = IntegerField()


class SettlementData(PackData):
    turn = shapes.Turn()


class DecisionData(SettlementData):
    legal = shapes.Legal()


class EndData(Shape):
    status = shapes.one_of(Status.values)
    result = shapes.Result()
    fairness = shapes.Fairness()


_DATA_BY_TYPE: dict[str, type[Shape]] = {
    "table_created": TableFields,
    "table_changed": TableFields,
    "seat_taken": SeatData,
    "seat_changed": SeatData,
    "seat_freed": SeatData,
    "match_started": StartData,
    "round_started": RoundData,
    "pack_shuffled": PackData,
    "antes_paid": PaymentsData,
    "pot_shared": PaymentsData,
    "turn_started": DecisionData,
    "posts_dealt": DecisionData,
    "ace_called": DecisionData,
    "deadline_changed": DecisionData,
    "turn_settled": SettlementData,
    "match_ended": EndData,
}
_EVENTS: dict[str, Any] = {
    name: inline_serializer(
        name.title().replace("_", ""),
        {"seq": IntegerField(), "type": shapes.one_of([name]), "at": DateTimeField(), "data": data()},
    )
    for name, data in _DATA_BY_TYPE.items()
}


def events(*, many: bool) -> Any:
    return PolymorphicProxySerializer("Event", _EVENTS, resource_type_field_name="type", many=many)


class MoveAnswer(Shape):
    """`events` holds everything that followed, up to the next person's decision."""

    table = shapes.Table()
    events = events(many=True)
