from django.urls import path

from apps.lobby import views

app_name = "lobby"

urlpatterns = [
    path("", views.front_page, {"template_name": "lobby/home.html"}, name="home"),
    path("domino/", views.front_page, {"template_name": "games/georgian/page.html"}, name="georgian"),
    path("play/", views.play_now, name="play_now"),
    path("play/queue/", views.queue_page, name="queue"),
    path("play/bot/", views.play_bot, name="play_bot"),
    path("play/cancel/", views.leave_queue, name="leave_queue"),
]
