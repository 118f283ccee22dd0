from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class AccountsConfig(AppConfig):
    name = "apps.accounts"

    def ready(self) -> None:
        from apps.accounts import presence, sessions
        from apps.core import uptime

        uptime.processes_died.connect(presence.clear_processes)
        user_logged_in.connect(sessions.close_earlier_sockets)
        user_logged_out.connect(sessions.close_earlier_sockets)
