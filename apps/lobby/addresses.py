from apps.games.catalogue import GAMES


class GameConverter:
    """`<game:…>` in a route: a game's address outside, and its name inside."""

    regex = "[a-z0-9-]+"

    def to_python(self, address: str) -> str:
        for game in GAMES.values():
            if game.address == address:
                return game.name
        raise ValueError(address)

    def to_url(self, name: str) -> str:
        if name not in GAMES:
            raise ValueError(name)
        return GAMES[name].address
