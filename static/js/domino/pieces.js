import { halvesOf, isDouble } from "./notation.js";

/** Tiles imagined beyond each open end, so that an arm is not steered into a corner. */
const LOOK_AHEAD = 2;

/** Quarter turns from the heading of the tile that an arm starts at. */
const DEPARTURES = { right: 0, down: 1, left: 2, up: 3 };

/**
 * Everything that needs room on the table, each piece after the one it hangs from.
 *
 * A piece's `kind` is "tile", "slot" (where an arm's next tile goes) or "ahead" (room beyond a slot).
 * Its `key` names its place in the chain, so a tile inherits the key of the slot it was laid in.
 */
export function piecesOf(chain, openEnds) {
  const opening = {
    key: "opening",
    kind: "tile",
    depth: 0,
    tile: chain.opening,
    outer: halvesOf(chain.opening)[1],
    crosswise: isDouble(chain.opening),
  };
  const armsFrom = (start, ends) => ends.flatMap((end) => armPieces(chain, end, start, openEnds));
  const line = [opening, ...armsFrom(opening, ["left", "right"])];
  const spinner = line.find((piece) => isSpinner(piece, chain));
  const pieces = spinner ? [...line, ...armsFrom(spinner, ["up", "down"])] : line;
  // All arms grow together, so that none takes the room that another needs.
  const order = (piece) => piece.depth + (piece.kind === "ahead" ? pieces.length : 0);
  return pieces.sort((a, b) => order(a) - order(b));
}

const isSpinner = (piece, chain) => piece.kind === "tile" && piece.tile === chain.spinner;

function armPieces(chain, end, start, openEnds) {
  const arm = [
    ...chain[end].map(({ tile, outer }) => ({ kind: "tile", tile, outer, crosswise: isDouble(tile) })),
    { kind: "slot", open: openEnds.includes(end), crosswise: false },
    ...Array.from({ length: LOOK_AHEAD }, () => ({ kind: "ahead", crosswise: false })),
  ];
  arm.forEach((piece, index) => {
    const parent = arm[index - 1] ?? start;
    Object.assign(piece, {
      key: `${end} ${index}`,
      end,
      parent,
      depth: parent.depth + 1,
      departure: index === 0 ? DEPARTURES[end] : 0,
      // The spinner's four sides are all taken, so nothing turns off it.
      mayTurn: !piece.crosswise && !isSpinner(parent, chain),
    });
  });
  return arm;
}
