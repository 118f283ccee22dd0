from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.i18n import set_language

from apps.accounts.access import next_url
from apps.accounts.forms import GuestForm
from apps.accounts.languages import save_language
from apps.accounts.sessions import current_player


@never_cache
def guest(request: HttpRequest) -> HttpResponse:
    form = GuestForm(request)
    if form.try_save():
        return HttpResponseRedirect(next_url(request))
    return render(request, "accounts/guest.html", {"guest_form": form, "next": next_url(request)})


def choose_language(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        save_language(player, request.POST.get("language", ""))
    return set_language(request)
