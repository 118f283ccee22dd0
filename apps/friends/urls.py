from django.urls import path

from apps.friends import views

app_name = "friends"

urlpatterns = [
    path("friends/", views.friends_page, name="page"),
    path("friends/<int:pk>/add/", views.befriend, name="add"),
    path("friends/<int:pk>/remove/", views.part_ways, name="remove"),
    path("friends/<int:pk>/challenge/", views.challenge, name="challenge"),
    path("players/<int:pk>/block/", views.block, name="block"),
    path("players/<int:pk>/unblock/", views.unblock, name="unblock"),
    path("challenges/<int:pk>/accept/", views.accept, name="accept"),
    path("challenges/<int:pk>/dismiss/", views.dismiss, name="dismiss"),
]
