from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

from apps.accounts.forms import GuestForm
from apps.accounts.languages import save_language
from apps.accounts.models import User
from apps.core.fields import DefaultChoiceField


class SettingsForm(GuestForm):
    def __init__(self, request: HttpRequest, player: User) -> None:
        super().__init__(request)
        self.fields["language"] = DefaultChoiceField(settings.LANGUAGES, player.language or get_language())

    def save(self) -> User:
        player = super().save()
        save_language(player, self.cleaned_data["language"])
        return player
