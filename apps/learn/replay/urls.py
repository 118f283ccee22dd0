from django.urls import path, re_path

from apps.learn.replay import views
from apps.tables.codes import CODE_PATTERN

app_name = "replay"

urlpatterns = [
    path("replay/", views.load, name="load"),
    re_path(rf"^t/(?P<code>{CODE_PATTERN})/replay/$", views.match, name="match"),
    re_path(rf"^t/(?P<code>{CODE_PATTERN})/deals\.json$", views.deals, name="deals"),
]
