from django.urls import path

from apps.accounts import views

app_name = "accounts"

urlpatterns = [
    path("guest/", views.guest, name="guest"),
    path("guest/elsewhere/", views.carry_on, name="carry_on"),
    path("guest/arrive/", views.arrive, name="arrive"),
]
