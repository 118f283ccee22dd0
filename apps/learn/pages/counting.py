"""What the reader can work out at a domino table, from their own view."""

from dataclasses import dataclass
from functools import cached_property
from math import comb

from apps.games.domino.chain import Chain
from apps.games.domino.tiles import PACK, Tile, named, names, total_pips
from apps.learn.pages.positions import Position

OPPONENT = 1


@dataclass(frozen=True)
class Count:
    position: Position

    @cached_property
    def places(self) -> dict[str, tuple[Tile, ...]]:
        view = self.position.view
        laid, held = Chain.from_json(view["chain"]).tiles, named(view["hand"])
        return {"laid": laid, "held": held, "unseen": tuple(tile for tile in PACK if tile not in laid + held)}

    @property
    def pips(self) -> dict[str, int]:
        return {"pack": total_pips(PACK)} | {place: total_pips(tiles) for place, tiles in self.places.items()}

    @property
    def suits(self) -> list[dict[str, list[str]]]:
        """Per number, where its seven tiles are."""
        return [
            {place: names(tile for tile in tiles if number in tile) for place, tiles in self.places.items()}
            for number in range(7)
        ]

    @property
    def opponents_tiles(self) -> int:
        return int(self.position.view["counts"][OPPONENT])

    @property
    def opponents_likely_pips(self) -> int:
        return round(self.pips["unseen"] * self.opponents_tiles / len(self.places["unseen"]))

    @property
    def lead_in_a_block(self) -> int:
        """Over a lone opponent who has had to draw every unseen tile."""
        return self.pips["unseen"] - self.pips["held"]

    @property
    def odds(self) -> dict[int, int]:
        """In percent, that the opponent holds at least one of so many particular unseen tiles."""
        unseen, held = len(self.places["unseen"]), self.opponents_tiles
        return {
            wanted: round(100 - 100 * comb(unseen - wanted, held) / comb(unseen, held))
            for wanted in range(1, 6)
        }

    @cached_property
    def scoring_replies(self) -> dict[str, int]:
        """The unseen tiles that would score if the opponent laid them now, and the most for each."""
        best = {tile: self._most_for(tile) for tile in names(self.places["unseen"])}
        return {tile: points for tile, points in best.items() if points}

    def _most_for(self, tile: str) -> int:
        holding = self.position.had(OPPONENT, tile).state
        replies = [holding.play(move) for move in holding.legal() if move.startswith(tile)]
        return max((reply.scores[OPPONENT] - holding.scores[OPPONENT] for reply in replies), default=0)
