from django.urls import include, path

from clubs.api.views import cards, clubs, members, play

_OF_A_CLUB = [
    path("", clubs.ClubView.as_view()),
    path("invite-code/", clubs.InviteCodeView.as_view()),
    path("members/", members.MembersView.as_view()),
    path("members/<uuid:user_id>/", members.MemberView.as_view()),
    path("members/<uuid:user_id>/card/", cards.CardView.as_view()),
    path("removed/", members.RemovedListView.as_view()),
    path("removed/<uuid:user_id>/", members.RemovedView.as_view()),
    path("tables/", play.TablesView.as_view()),
    path("matches/", play.MatchesView.as_view()),
    path("leaderboard/", play.LeaderboardView.as_view()),
]

urlpatterns = [
    path("clubs/", clubs.ClubsView.as_view()),
    path("clubs/<uuid:id>/", include(_OF_A_CLUB)),
    path("club-cards/preview/", cards.PreviewView.as_view()),
    path("club-cards/claim/", cards.ClaimView.as_view()),
    path("club-invites/<str:code>/", clubs.InviteView.as_view()),
    path("club-invites/<str:code>/link/", clubs.InviteLinkView.as_view()),
    path("club-invites/<str:code>/join/", clubs.JoinView.as_view()),
]
