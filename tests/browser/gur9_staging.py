"""A staged table of Gur 9."""

from tests.browser.staging import Stage

QUERY = "game=gur9"


class MorrisStage(Stage):
    def __init__(self, page, site, language="en"):
        super().__init__(page, site, language, QUERY)

    def ply_of(self, match):
        return match.moves_played

    def commitment_of(self, match):
        return None
