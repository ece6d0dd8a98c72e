from typing import Any

from django.contrib import admin

from accounts.admin.action_pages import ActionPageAdmin
from games.admin import words
from games.engine.options import PRESETS


class RulesPageAdmin(ActionPageAdmin):
    """The page of something that holds rules for its tables. Its template includes `admin/games/rules.html`."""

    class Media:
        css = {"all": ["admin_extras/tables.css"]}  # noqa: RUF012

    @admin.display(ordering="preset")
    def game(self, row: Any) -> str:
        return PRESETS[row.preset].title

    def page_context(self, row: Any) -> dict[str, Any]:
        return {"game": self.game(row), "rules": words.rules_of(row)}
