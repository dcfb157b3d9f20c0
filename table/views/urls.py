from django.urls import path, re_path
from django.views.generic import RedirectView

from table.views import club, club_host, health, home, manifest, move, paper, record, rules, table

urlpatterns = [
    path("", home.home, name="home"),
    path("join/", home.join, name="join"),
    path("play/", home.play_now, name="play-now"),
    path("move/", move.move, name="move"),
    path("healthz", health.health, name="health"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("t/<code>/", table.page, {"screen": "table"}, name="table"),
    path("t/<code>/tv/", table.page, {"screen": "tv"}, name="tv"),
    path("t/<code>/qr.svg", table.qr, name="qr"),
    path("t/<code>/move/", move.make_link, name="move-link"),
    path("rules/", rules.usual, name="rules"),
    path("paper/", paper.blank, name="blank-paper"),
    path("t/<code>/rules/", rules.of_table, name="table-rules"),
    path("t/<code>/paper/<int:number>/", paper.printed, name="paper"),
    path("t/<code>/paper/<int:number>/marks/", paper.marks, name="paper-marks"),
    path("t/<code>/record/", record.night, name="record"),
    path("t/<code>/record/finish.json", record.finish_file, name="finish"),
    path("t/<code>/record/shoe-<int:number>/", record.shoe, name="shoe"),
    path("t/<code>/record/shoe-<int:number>.json", record.shoe_file, name="shoe-record"),
    path("t/<code>/record/bets.csv", record.spreadsheet, {"name": "bets"}, name="bets-csv"),
    path("t/<code>/record/ledger.csv", record.spreadsheet, {"name": "ledger"}, name="ledger-csv"),
    path("c/<code>/", club.link, name="club"),
    path("c/<code>/season/", club.season, name="season"),
    path("c/<code>/tonight.json", club.tonight, name="tonight"),
    path("c/<code>/open/", club_host.open_table, name="open-tonight"),
    path("c/<code>/rename/", club_host.rename, name="rename-club"),
    path("c/<code>/new-season/", club_host.new_season, name="new-season"),
    path("c/<code>/replace-link/", club_host.replace_link, name="replace-club-link"),
    # Chat apps take the punctuation after a link for part of it.
    re_path(
        r"^(?P<page>[tc]/[-./0-9A-Za-z]*[0-9A-Za-z]/?)[^/0-9A-Za-z]+/?$",
        RedirectView.as_view(url="/%(page)s"),
    ),
]
