// The exports of a board module that only read a view, and are the same in every domino game.

import { fill, gettext, pgettext } from "../i18n.js";
import { DRAW, OPENING, PACK, placementOf } from "./notation.js";

const PLACEMENTS = {
  [OPENING]: "%(tile)s",
  // Translators: in a list of moves: a tile, and the end of the chain that it was laid at.
  left: gettext("%(tile)s left"),
  right: gettext("%(tile)s right"),
  up: gettext("%(tile)s up"),
  down: gettext("%(tile)s down"),
};

export const standing = (view) => ({ hand: view.hand_number, target: view.target, scores: view.scores });

export function moveText(move) {
  const placement = placementOf(move);
  if (placement) return fill(PLACEMENTS[placement.end], placement);
  return move === DRAW ? pgettext("in a list of moves", "Draws a tile") : pgettext("no tile fits", "Pass");
}

/** `tilesEach(seats)` is how many tiles a seat is dealt. A seat's pieces include those it drew. */
export const dealingOf = (tilesEach) => ({
  pack: PACK,

  share(order, { counts, log }, seat) {
    const each = tilesEach(counts.length);
    const drawers = log.filter(({ move }) => move === DRAW).map((entry) => entry.seat);
    const drawn = order.slice(each * counts.length).filter((_, depth) => drawers[depth] === seat);
    return [...order.slice(each * seat, each * (seat + 1)), ...drawn];
  },

  received({ log, result, hand }, seat) {
    const laid = log.flatMap((entry) => (entry.seat === seat && placementOf(entry.move)?.tile) || []);
    return [...laid, ...(result?.hands[seat] ?? hand ?? [])];
  },
});
