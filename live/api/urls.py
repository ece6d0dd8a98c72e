from django.urls import path

from live.api import notices

urlpatterns = [
    path("notices/", notices.NoticesView.as_view()),
    path("notices/stream/", notices.NoticeStreamView.as_view()),
    path("notices/stream-url/", notices.NoticeStreamUrlView.as_view()),
]
