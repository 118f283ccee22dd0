"""allauth's addresses and names, but only the pages that Ezo uses."""

from allauth.account import views as allauth_views
from allauth.socialaccount.views import connections
from django.urls import path, re_path

from apps.accounts.access import members_only
from apps.accounts.signin import credentials, social
from apps.accounts.signin.entering import LoginView, SignupView, not_for_members
from apps.accounts.signin.providers import PROVIDERS, with_provider_buttons

urlpatterns = [
    path("signup/", with_provider_buttons(not_for_members(SignupView.as_view())), name="account_signup"),
    path("login/", with_provider_buttons(not_for_members(LoginView.as_view())), name="account_login"),
    path("logout/", allauth_views.logout, name="account_logout"),
    path("email/", credentials.email, name="account_email"),
    path("confirm-email/<key>/", credentials.ConfirmEmailView.as_view(), name="account_confirm_email"),
    path("password/change/", members_only(allauth_views.password_change), name="account_change_password"),
    path("password/set/", members_only(allauth_views.password_set), name="account_set_password"),
    path("password/reset/", allauth_views.password_reset, name="account_reset_password"),
    path("password/reset/done/", allauth_views.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)/$",
        credentials.NewPasswordView.as_view(),
        name="account_reset_password_from_key",
    ),
    path("3rdparty/", with_provider_buttons(members_only(connections)), name="socialaccount_connections"),
    path("3rdparty/signup/", not_for_members(social.choose_name), name="socialaccount_signup"),
    *(
        path(f"{provider.id}/login/", social.leave_for, {"provider": provider.id}, f"{provider.id}_login")
        for provider in PROVIDERS
    ),
]
