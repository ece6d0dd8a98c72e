"""The staff groups. A permission is granted only as it is created, so one that a site takes away stays away.

An app lists its own in its `AppConfig`, as `viewer_permissions` and `operator_permissions`.
"""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction

GROUPS = {"Viewer": ("viewer_permissions",), "Operator": ("viewer_permissions", "operator_permissions")}


def grant_new_permissions(*, using: str, apps: Apps = installed, **_: Any) -> None:
    """It runs after `migrate`, before Django would create the permissions. `apps` is as far as that has got."""
    if not {"auth.Group", "accounts.StaffNote"} <= {model._meta.label for model in apps.get_models()}:
        return
    permissions = Permission.objects.using(using)
    with transaction.atomic(using):
        earlier = list(permissions.values_list("id", flat=True))
        for app in installed.get_app_configs():
            create_permissions(app, verbosity=0, using=using, apps=apps)
        for name, lists in GROUPS.items():
            group, is_new = Group.objects.using(using).get_or_create(name=name)
            offered = permissions if is_new else permissions.exclude(id__in=earlier)
            for app in installed.get_app_configs():
                codenames = [codename for each in lists for codename in getattr(app, each, ())]
                group.permissions.add(*offered.filter(content_type__app_label=app.label, codename__in=codenames))


def make_way_for_a_loaded_group(*, instance: Group, raw: bool, using: str, **_: Any) -> None:
    """A dump may have the group under another id than the one that `migrate` has just given it."""
    if raw and instance.name in GROUPS:
        Group.objects.using(using).filter(name=instance.name, user=None).exclude(id=instance.id).delete()
