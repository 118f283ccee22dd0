"""The table's socket. docs/protocol.md describes its frames."""

from django.utils.translation import gettext_lazy as _

from apps.accounts.consumers import PlayerSocket
from apps.core.events import Event
from apps.core.frames import Frame, malformed, optional, required
from apps.core.refusals import Refusal
from apps.core.sockets import NOT_FOUND, REFUSED, CloseSocket
from apps.games.fair_deal import CUT_PATTERN
from apps.tables import admission
from apps.tables.models import Table
from apps.tables.services import dealing, leaving, moving, rematch, talk
from apps.tables.services.changes import SPECTATORS, table_group
from apps.tables.snapshots import snapshot


class TableSocket(PlayerSocket):
    table_id: int
    sent_version = 0

    async def opened(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        self.table_id = await self.call(self._admit, code)
        # Joined before the state is read, so that no change can fall between the two.
        await self.join(table_group(self.table_id))
        await self.arrive(code)
        await self._send_state()

    async def answer(self, frame: Frame) -> None:
        actor = (self.table_id, self.user_id)
        match frame["type"]:
            case "move":
                await self.call(
                    moving.play, *actor, required(frame, "ply", int), required(frame, "move", str)
                )
            case "ready":
                await self.call(
                    dealing.declare_ready, *actor, optional(frame, "commitment", str), _cut(frame)
                )
            case "resign":
                await self.call(leaving.resign, *actor)
            case "offer":
                _require_rematch(frame)
                await self.call(rematch.offer_rematch, *actor)
            case "decline":
                _require_rematch(frame)
                await self.call(rematch.decline_rematch, *actor)
            case "say":
                await self.call(talk.say, *actor, required(frame, "phrase", str))
            case "ping":
                await self.send_frame({"type": "pong", "version": await self.call(self._stored_version)})
            case "sync":
                await self._send_state()
            case _:
                raise malformed()

    async def table_changed(self, event: Event) -> None:
        if event["version"] > self.sent_version:
            self.sent_version = event["version"]
            frames = event["frames"]
            await self.send(frames.get(str(self.user_id)) or frames[SPECTATORS])

    async def table_said(self, event: Event) -> None:
        if self.user_id not in event["hidden_from"]:
            await self.send_frame({"type": "said", "seat": event["seat"], "phrase": event["phrase"]})

    async def _send_state(self) -> None:
        state = await self.call(self._stored_state)
        self.sent_version = state["version"]
        await self.send_frame(state)

    def _admit(self, code: str) -> int:
        try:
            table = admission.find_table(code, self.user_id, self.address)
        except Refusal:
            raise CloseSocket(REFUSED) from None
        if table is None:
            raise CloseSocket(NOT_FOUND)
        if not admission.is_admitted(table, self.user_id, self.scope["session"]):
            raise CloseSocket(REFUSED)
        return table.pk

    def _stored_state(self) -> Frame:
        return snapshot(Table.objects.get(pk=self.table_id), self.user_id)

    def _stored_version(self) -> int:
        return Table.objects.values_list("version", flat=True).get(pk=self.table_id)


def _cut(frame: Frame) -> str:
    cut = optional(frame, "cut", str) or ""
    if not CUT_PATTERN.fullmatch(cut):
        raise malformed()
    return cut


def _require_rematch(frame: Frame) -> None:
    what = optional(frame, "what", str)
    if what == "draw":
        raise Refusal("illegal", _("This game cannot be agreed drawn."))
    if what != rematch.REMATCH and (what or frame["type"] == "offer"):
        raise malformed()
