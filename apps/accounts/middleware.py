from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from apps.accounts.sessions import current_player


class RenewSessionMiddleware(MiddlewareMixin):
    """A session lasts a year from the latest visit, not from the first. It is written once a day."""

    def process_request(self, request: HttpRequest) -> None:
        today = timezone.now().date().isoformat()
        if current_player(request) and request.session.get("renewed_on") != today:
            request.session["renewed_on"] = today
