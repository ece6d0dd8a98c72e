from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "live"
    viewer_permissions = ("view_delivery",)
    operator_permissions = ("resend_delivery",)

    def ready(self) -> None:
        from accounts.signals import account_erased
        from inbetween_api.ops import metrics
        from inbetween_api.signals import database_restored
        from live import deliveries, notices

        metrics.site_gauges.append(deliveries.backlog)
        account_erased.connect(notices.drop_notices_of)
        database_restored.connect(notices.skip_lost_ids)
