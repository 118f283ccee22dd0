from django.urls import include, path, re_path

from apps.learn.coach import views
from apps.tables.codes import CODE_PATTERN

app_name = "coach"

at_table = [
    path("review/", views.review_page, name="review"),
    path("review.json", views.review, name="report"),
    path("aids.json", views.aids, name="aids"),
    path("hint.json", views.hint, name="hint"),
]

urlpatterns = [re_path(rf"^t/(?P<code>{CODE_PATTERN})/", include(at_table))]
