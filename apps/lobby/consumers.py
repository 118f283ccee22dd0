from apps.core.events import Event
from apps.core.sockets import FragmentSocket
from apps.lobby import board


class LobbySocket(FragmentSocket):
    async def opened(self) -> None:
        await self.join(board.GROUP)
        await self.fragment_changed({})

    def render(self, event: Event) -> str:
        return board.render_change(event["change"]) if event else board.render_board()
