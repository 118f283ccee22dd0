from django.urls import path

from apps.lobby.views import front_page

app_name = "lobby"

urlpatterns = [
    path("", front_page, {"template_name": "lobby/home.html"}, name="home"),
    path("domino/", front_page, {"template_name": "games/georgian/page.html"}, name="georgian"),
]
