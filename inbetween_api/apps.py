from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created

from inbetween_api.db import postgres, sqlite


class ProjectConfig(AppConfig):
    name = "inbetween_api"

    def ready(self) -> None:
        connection_created.connect(postgres.configure_connection)
        connection_created.connect(sqlite.configure_connection)
        request_started.connect(postgres.prepare_for_work)
