from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from apps.accounts import blocks
from apps.accounts.models import User
from apps.accounts.signals import player_removed
from tests.support import tables as t


def say(phrase="good_luck"):
    return {"type": "say", "phrase": phrase}


def test_a_phrase_reaches_everyone_as_a_code(sockets):
    table = t.dealt_table()
    listeners = [sockets.at(table, user) for user in (table.host, table.seats[1].user, None)]
    listeners[1].send(say())
    assert [socket.next("said") for socket in listeners] == [
        {"type": "said", "seat": 1, "phrase": "good_luck"}
    ] * 3


def test_free_text_spectators_floods_and_the_muted_are_refused(sockets):
    table = t.dealt_table()
    host, friend = (sockets.at(table, seat.user) for seat in table.seats)
    assert host.refusal(say("you are slow"))["code"] == "malformed"
    assert sockets.at(table, t.guest()).refusal(say())["code"] == "not_your_turn"
    for _ in range(3):
        host.send(say())
    assert host.refusal(say())["code"] == "too_fast"
    User.objects.filter(pk=table.seats[1].user_id).update(muted_until=timezone.now() + timedelta(hours=1))
    assert friend.refusal(say())["code"] == "muted"


def test_a_blocked_player_is_not_heard(sockets):
    table = t.dealt_table()
    host, friend = (sockets.at(table, seat.user) for seat in table.seats)
    blocks.block(table.host_id, table.seats[1].user_id)
    friend.send(say())
    friend.next("said")
    host.send(say("bye"))
    assert host.next("said")["phrase"] == "bye"


def test_a_ban_in_another_tab_loses_the_match_and_closes_the_socket_for_good(sockets):
    table = t.dealt_table()
    socket = sockets.at(table, table.host)
    with transaction.atomic():
        User.objects.filter(pk=table.host_id).update(banned_until=timezone.now() + timedelta(days=1))
        player_removed.send(None, user_id=table.host_id)
    assert (socket.next("close")["code"], t.reloaded(table).winners) == (4401, [1])
    assert sockets.open(f"/ws/t/{table.code}/", table.host).next("close")["code"] == 4403
