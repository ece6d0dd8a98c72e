from django.contrib import admin
from django.urls import include, path
from django.views import defaults
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView

from inbetween_api.http.errors import problem_or_page
from inbetween_api.http.schema import CachedGenerator
from webtable.views import web_table

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("live.api.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("clubs.api.urls")),
    path("api/v1/", include("tournaments.api.urls")),
    path("api/schema/", SpectacularAPIView.as_view(generator_class=CachedGenerator), name="schema"),
    path("api/docs/", SpectacularSwaggerView.as_view(url_name="schema")),
    path("admin/", admin.site.urls),
    path("", web_table),
]

handler400 = problem_or_page(defaults.bad_request)
handler403 = problem_or_page(defaults.permission_denied)
handler404 = problem_or_page(defaults.page_not_found)
handler500 = problem_or_page(defaults.server_error)
