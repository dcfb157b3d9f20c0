from django.urls import include, path

from table.views import health, home, move, table

urlpatterns = [
    path("", home.home, name="home"),
    path("join/", home.join, name="join"),
    path("move/", move.move, name="move"),
    path("healthz", health.health, name="health"),
    path("t/<code>/", table.page, {"screen": "table"}, name="table"),
    path("t/<code>/tv/", table.page, {"screen": "tv"}, name="tv"),
    path("t/<code>/qr.svg", table.qr, name="qr"),
    path("t/<code>/move/", move.make_link, name="move-link"),
    path("", include("table.views.record_urls")),
]
