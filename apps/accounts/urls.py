from django.urls import path

from apps.accounts import views

app_name = "accounts"

urlpatterns = [
    path("guest/", views.guest, name="guest"),
]
