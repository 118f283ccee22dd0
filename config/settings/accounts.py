"""Members: allauth, passwords, mail and the sign-in providers. docs/accounts.md lists the variables."""

AUTHENTICATION_BACKENDS = ["apps.accounts.backends.MemberBackend"]
# Only members' names are unique, by their look-alike key, and that is what the backend looks up.
SILENCED_SYSTEM_CHECKS = ["auth.W004"]

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "lobby:home"

ACCOUNT_USER_MODEL_USERNAME_FIELD = "name"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
# A guest is logged in already, and must still reach these pages.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False

EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
