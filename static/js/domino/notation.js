// Tiles and moves as the server writes them: "6-4", "6-4 left", "draw".

export const DRAW = "draw";
export const PASS = "pass";

/** Stands for the end in an opening move, which names none. */
export const OPENING = "opening";

export const PACK = [0, 1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high + 1 }, (_, low) => `${high}-${low}`),
);

export const halvesOf = (tile) => tile.split("-").map(Number);

export const isDouble = (tile) => tile[0] === tile[2];

/** Null for a move that lays no tile. */
export function placementOf(move) {
  if (!move || move === DRAW || move === PASS) return null;
  const [tile, end = OPENING] = move.split(" ");
  return { tile, end };
}

export const moveFor = (tile, end) => (end === OPENING ? tile : `${tile} ${end}`);

export function endsFor(tile, legal) {
  return legal.map(placementOf).flatMap((placement) => (placement?.tile === tile ? [placement.end] : []));
}

/** The chain as it will be once the server has taken a legal placement. */
export function chainWith(chain, ends, { tile, end }) {
  if (end === OPENING) return { opening: tile, left: [], right: [] };
  const [high, low] = halvesOf(tile);
  return { ...chain, [end]: [...chain[end], { tile, outer: high + low - ends[end] }] };
}
