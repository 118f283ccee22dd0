from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class AccountsConfig(AppConfig):
    name = "apps.accounts"

    def ready(self) -> None:
        from allauth.account import signals as allauth_signals

        from apps.accounts import presence, sessions
        from apps.accounts.signin import passwords
        from apps.core import uptime

        uptime.processes_died.connect(presence.clear_processes)
        user_logged_in.connect(sessions.close_earlier_sockets)
        user_logged_out.connect(sessions.close_earlier_sockets)
        allauth_signals.password_changed.connect(passwords.end_other_sessions)
        allauth_signals.password_set.connect(passwords.end_other_sessions)
        allauth_signals.password_reset.connect(passwords.return_to_owner)
