from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from apps.accounts import blocks
from apps.accounts.access import current_member, members_only
from apps.accounts.models import Block, User
from apps.accounts.names import LONGEST_NAME, tidy_name
from apps.accounts.sessions import current_player
from apps.core.refusals import Refusal
from apps.core.returning import back
from apps.friends import challenges, friendships
from apps.friends.models import Friendship, involving
from apps.tables.forms import TableForm
from apps.tables.services.seating import held_table


@never_cache
@members_only
def friends_page(request: HttpRequest) -> HttpResponse:
    user_id = current_member(request).pk
    sought = tidy_name(request.GET.get("name", ""))[:LONGEST_NAME]
    context = {
        "sought": sought,
        "found": friendships.find_members(sought, user_id),
        "known_ids": {pk for each in Friendship.objects.filter(involving(user_id)) for pk in each.user_ids},
        "blocks": Block.objects.filter(blocker_id=user_id).select_related("blocked"),
    }
    return render(request, "friends/page.html", context)


def _acting(service: Callable[[int, int], object]) -> Callable[..., HttpResponse]:
    """A button that calls the service for this player and the address's id, and returns to its page."""

    @require_POST
    def view(request: HttpRequest, pk: int) -> HttpResponse:
        if player := current_player(request):
            try:
                service(player.pk, pk)
            except Refusal as refusal:
                messages.error(request, str(refusal.message))
        return back(request, "friends:page")

    return view


befriend = members_only(_acting(friendships.befriend))
part_ways = _acting(friendships.part_ways)
block = _acting(blocks.block)
unblock = _acting(blocks.unblock)
dismiss = _acting(challenges.dismiss)


@never_cache
@members_only
def challenge(request: HttpRequest, pk: int) -> HttpResponse:
    friend = get_object_or_404(User, pk=pk)
    submitted = request.method == "POST"
    form = TableForm(request.POST if submitted else request.GET, submitted=submitted)
    if form.is_valid():
        try:
            challenges.send(current_member(request).pk, friend.pk, form.setup())
            return redirect("friends:page")
        except Refusal as refusal:
            form.add_error(None, str(refusal.message))
    context = {"form": form, "friend": friend, "held_table": held_table(request.user.pk)}
    return render(request, "friends/challenge.html", context)


@require_POST
@members_only
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        return redirect("tables:table", challenges.accept(current_member(request).pk, pk).code)
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return redirect("friends:page")
