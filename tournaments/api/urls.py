from django.urls import include, path

from tournaments.api.views import controls, entrants, results, stream, tournaments

_OF_A_TOURNAMENT = [
    path("", tournaments.TournamentView.as_view()),
    path("stream/", stream.StreamView.as_view()),
    path("stream-url/", stream.StreamUrlView.as_view()),
    path("link/", tournaments.LinkView.as_view()),
    path("watch/", tournaments.WatchView.as_view()),
    path("start/", controls.StartView.as_view()),
    path("next-heat/", controls.NextHeatView.as_view()),
    path("pause/", controls.PauseView.as_view()),
    path("resume/", controls.ResumeView.as_view()),
    path("end/", controls.EndView.as_view()),
    path("cancel/", controls.CancelView.as_view()),
    path("entrants/", entrants.EntrantsView.as_view()),
    path("entrants/<uuid:user_id>/", entrants.EntrantView.as_view()),
    path("removed/", entrants.RemovedListView.as_view()),
    path("removed/<uuid:user_id>/", entrants.RemovedView.as_view()),
    path("tables/", results.TablesView.as_view()),
    path("tables/<uuid:table_id>/", results.TableView.as_view()),
    path("tables/<uuid:table_id>/replay/", controls.ReplayView.as_view()),
    path("standings/", results.StandingsView.as_view()),
]

urlpatterns = [
    path("tournaments/", tournaments.TournamentsView.as_view()),
    path("tournaments/<uuid:id>/", include(_OF_A_TOURNAMENT)),
]
