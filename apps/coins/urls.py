from django.urls import path

from apps.coins import views

app_name = "coins"

urlpatterns = [
    path("wallet/", views.wallet, name="wallet"),
    path("wallet/claim/", views.claim, name="claim"),
]
