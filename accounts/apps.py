from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_save


class AccountsConfig(AppConfig):
    name = "accounts"
    viewer_permissions = ("view_user", "view_app", "view_stafflogentry")
    operator_permissions = ("change_user", "deactivate_user", "erase_user")

    def ready(self) -> None:
        from accounts.services import staff_groups

        post_migrate.connect(staff_groups.grant_new_permissions, sender=self)
        pre_save.connect(staff_groups.make_way_for_a_loaded_group, sender="auth.Group")
