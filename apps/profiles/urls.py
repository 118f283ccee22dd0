from django.urls import path

from apps.profiles.views import account, player

app_name = "profiles"

urlpatterns = [
    path("me.json", player.me, name="me"),
    path("players/<id:user_id>/", player.profile, name="player"),
    path("settings/", account.settings, name="settings"),
    path("settings/data.json", account.download, name="download"),
    path("settings/delete/", account.delete, name="delete"),
]
