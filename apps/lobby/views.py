from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST

from apps.accounts.forms import Entrance
from apps.accounts.sessions import current_player
from apps.core.refusals import Refusal
from apps.lobby import queue
from apps.lobby.board import render_board
from apps.lobby.models import Seeker
from apps.tables.clocks import to_ms
from apps.tables.forms import TableForm
from apps.tables.models import Mode, Origin
from apps.tables.services.seating import held_table
from apps.tables.setup import Setup

BOT_OFFERED_AFTER = timedelta(seconds=20)
LAST_CHOICE = "quick_play"


@cache_control(private=True, no_cache=True)
def front_page(request: HttpRequest, template_name: str) -> HttpResponse:
    context = {
        "board": render_board(),
        "usual": _usual_terms(request),
        # A newcomer must give a name, and a host be told that their table would close.
        "plays_in_one_press": request.user.is_authenticated and not held_table(request.user.pk),
    }
    return render(request, template_name, context)


@never_cache
def play_now(request: HttpRequest) -> HttpResponse:
    """A press with no fields repeats the player's last choice."""
    submitted = request.method == "POST"
    given = (request.POST if submitted else request.GET).copy()
    for name, value in _last_choice(request).items():
        given.setdefault(name, value)
    form, entrance = TableForm(given, submitted=submitted), Entrance(request)
    if form.is_valid() and entrance.is_valid():
        setup = form.setup()
        try:
            queue.join(entrance.player().pk, setup)
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
        else:
            remembered = [*setup.options, *([] if entrance.player().is_guest else ["mode"])]
            request.session[LAST_CHOICE] = {name: form.cleaned_data[name] for name in remembered}
            return redirect("lobby:queue")
    context = {"form": form, "guest_form": entrance.form, "held_table": held_table(request.user.pk)}
    return render(request, "lobby/play_now.html", context)


def _last_choice(request: HttpRequest) -> dict[str, str]:
    """A member's first choice is a rated match."""
    player = current_player(request)
    usual = {"mode": Mode.RATED.value if player and not player.is_guest else Mode.FREE.value}
    return usual | dict(request.session.get(LAST_CHOICE, {}))


def _usual_terms(request: HttpRequest) -> Setup | None:
    form = TableForm(_last_choice(request), submitted=True)
    return form.setup() if form.is_valid() else None


@never_cache
def queue_page(request: HttpRequest) -> HttpResponse:
    if Seeker.objects.filter(pk=request.user.pk or 0).exists():
        return render(request, "lobby/queue.html")
    table = held_table(request.user.pk)
    if table and table.origin == Origin.QUICK_PLAY:
        return redirect("tables:table", table.code)
    return redirect("lobby:play_now")


@require_POST
def leave_queue(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        queue.cancel(player.pk)
    return redirect("lobby:home")


@require_POST
def play_bot(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    table = queue.settle_for_bot(player) if player else None
    return redirect("tables:table", table.code) if table else redirect("lobby:queue")


def render_queue(user_id: int) -> str:
    seeker = Seeker.objects.filter(pk=user_id).first()
    waited = timezone.now() - seeker.queued_at if seeker else timedelta()
    context = {
        "seeker": seeker,
        "table": None if seeker else held_table(user_id),
        "waited_ms": to_ms(waited),
        "bot_offer_in_ms": to_ms(BOT_OFFERED_AFTER - waited),
    }
    return render_to_string("lobby/search.html", context)
