from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "apps.lobby"

    def ready(self) -> None:
        from apps.lobby.board import announce_change
        from apps.tables.services.listing import listing_changed

        listing_changed.connect(announce_change)
