"""Putting results and wallets right, only ever by compensating entries."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from apps.coins import grants
from apps.core.refusals import Refusal
from apps.moderation.models import Action, Kind
from apps.moderation.services.decisions import FORBIDDEN, Decision, begin, begin_on_player, conclude
from apps.tables.models import Table
from apps.tables.services import settlement

BAD_AMOUNT = "bad_amount"
LARGEST_ADJUSTMENT = 100_000


@transaction.atomic
def annul(decision: Decision, table_id: int) -> None:
    table = Table.objects.get(pk=table_id)
    locked = begin(decision, table.user_ids)
    if decision.moderator_id in table.user_ids:
        raise Refusal(FORBIDDEN, _("You cannot annul a match that you played in."))
    settlement.annul(table_id)
    still_here = [user_id for user_id in table.user_ids if not locked[user_id].deleted_at]
    conclude(decision, Action(kind=Kind.ANNUL, table=table), tell=still_here)


@transaction.atomic
def adjust_coins(decision: Decision, player_id: int, change: int) -> None:
    player = begin_on_player(decision, player_id)
    if not 0 < abs(change) <= LARGEST_ADJUSTMENT:
        message = _("Give or take between 1 and %(most)d coins.") % {"most": LARGEST_ADJUSTMENT}
        raise Refusal(BAD_AMOUNT, message)
    grants.adjust(player_id, change, key=decision.key.hex, note=decision.reason.strip())
    conclude(decision, Action(kind=Kind.ADJUST_COINS, player=player, coins=change), tell=[player_id])
