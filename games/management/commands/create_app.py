import json
from typing import Any

from django.core.management import CommandError, CommandParser
from django.forms import model_to_dict

from accounts.admin.apps import AppForm
from accounts.models import App
from accounts.services import create_app
from inbetween_api.management.base import DatabaseCommand

_ARGUMENTS = {"name": "NAME", "webhook_url": "--webhook"}


class Command(DatabaseCommand):
    help = (
        "Creates an app, such as a chat bot, and prints its key and webhook secret as JSON. They are shown only once."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--webhook", metavar="URL", default="", help="an address that gets each of its notices")

    def handle(self, *args: Any, name: str, webhook: str, **options: Any) -> None:
        form = AppForm(model_to_dict(App(name=name, webhook_url=webhook)))
        if not form.is_valid():
            raise CommandError(" ".join(f"{_ARGUMENTS[field]}: {faults[0]}" for field, faults in form.errors.items()))
        create_app(app := form.save(commit=False))
        shown = {"id": str(app.id), "name": app.name, "key": app.new_key, "webhook_secret": app.webhook_secret}
        self.stdout.write(json.dumps(shown | {"webhook_url": app.webhook_url or None}, indent=2))
