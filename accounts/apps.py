from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created

from inbetween_api.db import postgres, sqlite


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        # Here because this is the first app to load, and the project package is not an app.
        connection_created.connect(postgres.configure_connection)
        connection_created.connect(sqlite.configure_connection)
        request_started.connect(postgres.prepare_for_work)
