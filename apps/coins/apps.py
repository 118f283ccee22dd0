from django.apps import AppConfig


class CoinsConfig(AppConfig):
    name = "apps.coins"

    def ready(self) -> None:
        from apps.accounts.signals import became_member
        from apps.coins.grants import welcome

        became_member.connect(welcome)
