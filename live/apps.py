from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "live"
    viewer_permissions = ("view_delivery",)
    operator_permissions = ("resend_delivery",)

    def ready(self) -> None:
        from django.db.models.signals import post_delete, post_save

        from accounts.signals import account_closed, account_erased, account_renamed
        from inbetween_api.ops import metrics
        from inbetween_api.signals import database_restored
        from live import access, deliveries, notices

        metrics.site_gauges.append(deliveries.backlog)
        notices.register_types([notices.ACCOUNT_RENAMED])
        account_renamed.connect(notices.tell_of_a_new_name)
        account_erased.connect(notices.drop_notices_of)
        account_closed.connect(access.after_an_account_closes)
        post_delete.connect(access.after_a_token_ends, "knox.AuthToken")
        post_save.connect(access.after_an_app_changes, "accounts.App")
        database_restored.connect(notices.skip_lost_ids)
