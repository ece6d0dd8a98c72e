from django.urls import path

from accounts.api.views import me, passwords, redeem, sessions

urlpatterns = [
    path("auth/guest/", sessions.GuestView.as_view()),
    path("auth/register/", sessions.RegisterView.as_view()),
    path("auth/login/", sessions.LoginView.as_view()),
    path("auth/external/", sessions.ExternalView.as_view()),
    path("auth/redeem/", redeem.RedeemView.as_view()),
    path("auth/redeem/preview/", redeem.PreviewView.as_view()),
    path("auth/logout/", sessions.LogoutView.as_view()),
    path("auth/password/", passwords.PasswordView.as_view()),
    path("auth/recovery-code/", passwords.RecoveryCodeView.as_view()),
    path("auth/recover/", passwords.RecoverView.as_view()),
    path("me/", me.MeView.as_view()),
    path("me/tokens/", me.TokensView.as_view()),
    path("me/tokens/<str:token_id>/", me.TokenView.as_view()),
]
