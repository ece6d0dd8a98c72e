from importlib import import_module

from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry

from accounts.models import User


def test_an_account_that_a_release_erased_is_marked_and_leaves_the_log(admin_user):
    erased, other = (User.objects.create(name=name, is_active=False) for name in ("Vex", "Kite"))
    LogEntry.objects.log_actions(admin_user.id, [erased, other], CHANGE)
    User.objects.filter(id=erased.id).update(name="Deleted player")
    import_module("accounts.migrations.0005_mark_erased_accounts").mark_erased(apps, None)
    assert list(User.objects.filter(is_erased=True)) == [erased]
    assert sorted(LogEntry.objects.values_list("object_repr", flat=True)) == ["Deleted player", "Kite"]
