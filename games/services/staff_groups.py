"""The groups that a new site starts with. Once one exists it is the site's own, and is left alone."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

_APPS = ("accounts", "games", "clubs")
_VIEWING = "view_table view_user view_app view_delivery view_stafflogentry view_club".split()
_OPERATING = """
    add_table add_computer_to_table start_table pause_table resume_table play_default_at_table remove_player_from_table
    abandon_table export_table edit_table rename_table replace_code_of_table change_host_of_table void_table
    change_user deactivate_user erase_user resend_delivery
    rename_club replace_code_of_club change_owner_of_club remove_member_from_club
""".split()
GROUPS = {"Viewer": _VIEWING, "Operator": _VIEWING + _OPERATING}


def create_missing_groups(*, using: str, apps: Apps = installed, **_: Any) -> None:
    """`apps` is as far as the database has been migrated."""
    if not {"auth.Group", "accounts.StaffNote"} <= {model._meta.label for model in apps.get_models()}:
        return
    for label in _APPS:
        create_permissions(installed.get_app_config(label), verbosity=0, using=using)
    permissions = Permission.objects.using(using).filter(content_type__app_label__in=_APPS)
    for name, codenames in GROUPS.items():
        group, is_new = Group.objects.using(using).get_or_create(name=name)
        if is_new:
            group.permissions.set(permissions.filter(codename__in=codenames))


def make_way_for_a_loaded_group(*, instance: Group, raw: bool, using: str, **_: Any) -> None:
    """A dump may have the group under another id than the one that `migrate` has just given it."""
    if raw and instance.name in GROUPS:
        Group.objects.using(using).filter(name=instance.name, user=None).exclude(id=instance.id).delete()
