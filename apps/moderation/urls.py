from django.urls import path

from apps.moderation import views

app_name = "moderation"

urlpatterns = [
    path("players/<id:user_id>/report/", views.report, name="report"),
    path("notices/<id:notice_id>/acknowledge/", views.acknowledge, name="acknowledge"),
]
