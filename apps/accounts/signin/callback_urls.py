"""A provider is told one address to come back to, so these have no language in them."""

from django.urls import path

from apps.accounts.signin import social
from apps.accounts.signin.providers import PROVIDERS

urlpatterns = [
    path(
        f"{provider.id}/login/callback/",
        social.come_back,
        {"provider": provider.id},
        f"{provider.id}_callback",
    )
    for provider in PROVIDERS
]
