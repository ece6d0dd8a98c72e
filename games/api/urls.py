from django.urls import include, path

from games.api.views import history, invites, login_link, moves, own_play, records, seats, stream, tables
from games.engine.moves import DECISIONS

_OF_A_TABLE = [
    path("stop/", moves.StopView.as_view()),
    path("hurry/", moves.HurryView.as_view()),
    path("", tables.TableView.as_view()),
    path("seeds/", tables.SeedsView.as_view()),
    path("start/", tables.StartView.as_view()),
    path("hurry-host/", tables.HurryHostView.as_view()),
    path("rematch/", tables.RematchView.as_view()),
    path("viewer/", seats.ViewerView.as_view()),
    path("seats/", seats.SeatsView.as_view()),
    path("seats/<int:number>/", seats.SeatView.as_view()),
    path("seats/<int:number>/return/", seats.ReturnView.as_view()),
    path("invite-code/", invites.InviteCodeView.as_view()),
    path("watchers/", invites.WatchersView.as_view()),
    path("removed/", invites.RemovedListView.as_view()),
    path("removed/<uuid:user_id>/", invites.RemovedView.as_view()),
    path("events/", history.EventsView.as_view()),
    path("stream/", stream.StreamView.as_view()),
    path("stream-url/", stream.StreamUrlView.as_view()),
    path("turns/", history.TurnsView.as_view()),
    path("ledger/", history.LedgerView.as_view()),
    path("replay/", history.ReplayView.as_view()),
    path("review/", history.ReviewView.as_view()),
    path("result/", history.ResultView.as_view()),
    path("guide/", tables.GuideView.as_view()),
    path("series/", history.SeriesView.as_view()),
    path("export/", history.ExportView.as_view()),
]

urlpatterns = [
    # First and not nested, since most calls are to these.
    *(path(f"tables/<uuid:id>/{name.replace('_', '-')}/", moves.decision_view(name).as_view()) for name in DECISIONS),
    path("tables/<uuid:id>/", include(_OF_A_TABLE)),
    path("tables/", tables.TablesView.as_view()),
    path("presets/", tables.PresetsView.as_view()),
    path("quick-match/", tables.QuickMatchView.as_view()),
    path("invites/<str:code>/", invites.InviteView.as_view()),
    path("invites/<str:code>/link/", invites.InviteLinkView.as_view()),
    path("invites/<str:code>/join/", invites.JoinView.as_view()),
    path("invites/<str:code>/watch/", invites.WatchView.as_view()),
    path("auth/login-link/", login_link.LoginLinkView.as_view()),
    path("me/matches/", own_play.MatchesView.as_view()),
    path("me/matches/totals/", own_play.TotalsView.as_view()),
    path("me/turns/", own_play.TurnsView.as_view()),
    path("me/ledger/", own_play.LedgerView.as_view()),
    path("me/progress/", own_play.ProgressView.as_view()),
    path("me/stats/", records.StatsView.as_view()),
    path("leaderboard/", records.LeaderboardView.as_view()),
    path("leaderboard/me/", records.OwnRankView.as_view()),
]
