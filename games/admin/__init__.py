"""Running tables. Every action calls a service; nothing here edits a row."""

from django.contrib import admin

from accounts.models import StaffLogEntry, User
from games.admin.players import PlayerAdmin
from games.admin.staff_log import StaffLogWithTablesAdmin
from games.admin.tables import TableAdmin
from games.models import Table

admin.site.unregister([User, StaffLogEntry])
admin.site.register(User, PlayerAdmin)
admin.site.register(StaffLogEntry, StaffLogWithTablesAdmin)
admin.site.register(Table, TableAdmin)
