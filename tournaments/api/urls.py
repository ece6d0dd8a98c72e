from django.urls import include, path

from tournaments.api.views import entrants, results, stream, tournaments

_OF_A_TOURNAMENT = [
    path("", tournaments.TournamentView.as_view()),
    path("stream/", stream.StreamView.as_view()),
    path("stream-url/", stream.StreamUrlView.as_view()),
    path("link/", tournaments.LinkView.as_view()),
    path("watch/", tournaments.WatchView.as_view()),
    path("start/", tournaments.StartView.as_view()),
    path("next-heat/", tournaments.NextHeatView.as_view()),
    path("end/", tournaments.EndView.as_view()),
    path("cancel/", tournaments.CancelView.as_view()),
    path("entrants/", entrants.EntrantsView.as_view()),
    path("entrants/<uuid:user_id>/", entrants.EntrantView.as_view()),
    path("removed/", entrants.RemovedListView.as_view()),
    path("removed/<uuid:user_id>/", entrants.RemovedView.as_view()),
    path("tables/", results.TablesView.as_view()),
    path("standings/", results.StandingsView.as_view()),
]

urlpatterns = [
    path("tournaments/", tournaments.TournamentsView.as_view()),
    path("tournaments/<uuid:id>/", include(_OF_A_TOURNAMENT)),
]
