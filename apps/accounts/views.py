from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from apps.accounts.forms import GuestForm
from apps.accounts.sessions import current_player

LONGEST_NEXT = 2000


@never_cache
def guest(request: HttpRequest) -> HttpResponse:
    form = GuestForm(request)
    next_url = request.POST.get("next") or request.GET.get("next", "")
    if len(next_url) > LONGEST_NEXT or not url_has_allowed_host_and_scheme(next_url, {request.get_host()}):
        next_url = reverse("lobby:home")
    if form.is_valid():
        form.save()
        return HttpResponseRedirect(next_url)
    return render(request, "accounts/guest.html", {"guest_form": form, "next": next_url})


@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return JsonResponse({"error": _("Enter as a guest first.")}, status=401)
    # Every player is a guest, and a guest has no coins or ratings.
    about = {"id": player.pk, "name": player.name, "avatar": player.avatar, "guest": player.is_guest}
    return JsonResponse(about | {"coins": 0, "ratings": {}})
