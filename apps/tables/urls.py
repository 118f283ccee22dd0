from django.urls import include, path, re_path

from apps.tables.codes import CODE_PATTERN
from apps.tables.views import documents, history, start, table

app_name = "tables"

at_table = [
    path("", table.show, name="table"),
    path("sit/", table.sit, name="sit"),
    path("watch/", table.watch, name="watch"),
    path("leave/", table.leave, name="leave"),
    path("qr.svg", documents.qr_code, name="qr"),
    path("record.json", documents.record, name="record"),
    path("hands.json", documents.hands, name="hands"),
]

urlpatterns = [
    path("tables/new/", start.new_table, name="new"),
    path("join/", start.join, name="join"),
    path("matches/", history.my_matches, name="mine"),
    re_path(rf"^t/(?P<code>{CODE_PATTERN})/", include(at_table)),
]
