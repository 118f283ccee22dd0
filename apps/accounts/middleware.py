from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from apps.accounts.sessions import current_player


class RenewSessionMiddleware(MiddlewareMixin):
    """A session lasts a year from the latest visit, not from the first. It is written once a day."""

    def process_request(self, request: HttpRequest) -> None:
        player, now = current_player(request), timezone.now()
        if player is None or request.session.get("renewed_on") == now.date().isoformat():
            return
        request.session["renewed_on"] = now.date().isoformat()
        # A guest logs in only once, and this is how the ones who left for good are told apart.
        if player.last_login is None or player.last_login.date() != now.date():
            player.last_login = now
            player.save(update_fields=["last_login"])
