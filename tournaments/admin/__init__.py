from django.contrib import admin

from tournaments.admin.pages import TournamentAdmin
from tournaments.models import Tournament

admin.site.register(Tournament, TournamentAdmin)
