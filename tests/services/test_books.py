"""The database's own guards, the audit and the clean-up."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games.models import Event, Seat, Table, Transfer, Turn
from games.records import audit
from games.services.upkeep import cleanup
from tests.support.client import Caller


@pytest.fixture
def played(host):
    return host.play_out(host.create(start=True, rules={"rounds": 1}))


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Seat, {"chips": -1}),
        (Table, {"pot": -1}),
        (Transfer, {"amount": 1}),
        (Event, {"type": "x"}),
        (Turn, {"net": 1}),
    ],
)
def test_the_database_refuses_negative_chips_and_edits_to_history(played, model, change):
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(**change)


@pytest.mark.postgres
@pytest.mark.parametrize("model", [Transfer, Event, Turn])
def test_postgres_refuses_to_delete_history(played, model):
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        model.objects.all().delete()


def test_the_audit_passes_sound_books_a_batch_at_a_time(host, played, capsys, monkeypatch):
    monkeypatch.setattr(audit, "_BATCH_SIZE", 2)
    host.create()
    host.play_out(host.create(preset="red_dog", start=True, rules={"rounds": 3}))
    call_command("audit")
    assert "Tables checked: 3." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("tamper", "words"),
    [
        (lambda: Seat.objects.filter(number=2).update(chips=F("chips") + 1), "seat:2 holds"),
        (lambda: Table.objects.update(pot=F("pot") + 1), "pot holds"),
        (lambda: Table.objects.update(version=F("version") + 1), "events, but"),
    ],
)
def test_the_audit_names_a_difference_and_fails(played, capsys, tamper, words):
    tamper()
    with pytest.raises(CommandError, match="1 of 1 tables"):
        call_command("audit")
    report = capsys.readouterr().out
    assert played["id"] in report
    assert words in report


def test_clean_up_closes_idle_tables_and_keeps_everyone_who_played(host, friend, stranger, played):
    waiting, playing = friend.create(), host.post("tables/", {"start": True}, headers={"Idempotency-Key": "k"})
    account = Caller.registered("marigold")

    def after(**time):
        return {
            kind: count for kind, count in cleanup.clean_up(now=timezone.now() + timedelta(**time)).items() if count
        }

    assert after(hours=23) == {}
    assert after(hours=25) == {"tables": 1, "keys": 1}
    assert (friend.read(waiting)["status"], host.read(playing)["status"]) == ("abandoned", "playing")
    assert after(days=8) == {"tables": 1}
    assert host.read(playing)["result"] == {"reason": "abandoned", "winners": [], "draw": False}
    assert after(days=31) == {"guests": 2}
    assert host.read(played) == played
    assert after(days=549) == {"tokens": 2}
    assert {str(user.id) for user in User.objects.all()} == {host.user["id"], account.user["id"]}
    assert Table.objects.count() == 3


def test_the_clock_cleans_up_from_time_to_time(host):
    table, now = host.create(), timezone.now()
    cleanup.clean_up_if_due(now=now + timedelta(hours=23, minutes=55))
    cleanup.clean_up_if_due(now=now + timedelta(hours=24, minutes=1))
    assert host.read(table)["status"] == "waiting"
    cleanup.clean_up_if_due(now=now + timedelta(hours=24, minutes=6))
    assert host.read(table)["status"] == "abandoned"
