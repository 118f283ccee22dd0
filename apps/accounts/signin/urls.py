from allauth.account.urls import urlpatterns

__all__ = ["urlpatterns"]
