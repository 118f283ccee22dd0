"""Members who play one match after another on the same terms, each starting on another web process."""

from apps.tables.pairs import MOST_PER_DAY
from tests.support.faults.player import Player
from tests.support.visitor import Visitor
from tests.support.waiting import eventually

PAUSE_SECONDS = 0.2
HURRIED_PAUSE_SECONDS = 0.05


class Series:
    def __init__(self, urls, **terms):
        self.codes = []
        self.everyone = []
        self.playing = []
        self._urls = urls
        self._terms = terms
        self._members = []

    @property
    def is_between_matches(self):
        return sum(player.has_finished for player in self.playing) == len(self.playing)

    @property
    def ply(self):
        return min(player.state["ply"] for player in self.playing)

    def keep_playing(self):
        """Opens the next table if the last is over. The site must be up."""
        if not self.is_between_matches:
            return
        if len(self.codes) % MOST_PER_DAY == 0:
            seats = 1 if "opponent" in self._terms else 2
            self._members = [Visitor(url).sign_up() for url in self._urls[:seats]]
        host, *others = self._members
        code = host.open_table(target=75, **self._terms)
        for other in others:
            other.post(f"/en/t/{code}/sit/")
        self.playing = [
            Player(member, code, self._urls[seat:] + self._urls[:seat], PAUSE_SECONDS)
            for seat, member in enumerate(self._members)
        ]
        self.codes.append(code)
        self.everyone += self.playing

    def stop_to_think(self):
        """Returns once someone has the turn, and will not move before `make_up_minds`."""

        def someone_is_thinking():
            self.keep_playing()
            for player in self.playing:
                player.hesitating = True
            return any(player.is_sitting_on_a_turn for player in self.playing)

        eventually(someone_is_thinking)

    def make_up_minds(self):
        for player in self.playing:
            player.hesitating = player.is_sitting_on_a_turn = False

    def wait_for_a_move_after(self, ply):
        eventually(lambda: self.is_between_matches or self.ply > ply)

    def hurry(self):
        for player in self.playing:
            player.pause_seconds = HURRIED_PAUSE_SECONDS

    def play_to_the_end(self):
        while not self.is_between_matches:
            self.wait_for_a_move_after(self.ply)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for player in self.everyone:
            player.leave()
