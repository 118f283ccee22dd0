// Where the points lie, and how moves are written: a7, a7-d7 or xa7.

export const POINTS = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split(" ");
export const FILES = [..."abcdefg"];
export const STONES_EACH = 9;

/** From 0 to 6, counted from the top left. */
export const placeOf = (point) => ({ x: FILES.indexOf(point[0]), y: 7 - Number(point[1]) });

/** `{ from, to }`, or `{ taken }`. A placement has no `from`. */
export function partsOf(move) {
  if (!move) return {};
  if (move.startsWith("x")) return { taken: move.slice(1) };
  const [to, from] = move.split("-").reverse();
  return { from, to };
}

/** The next point in a direction: straight ahead if there is one, else the least out of the way. */
export function pointBeyond(point, [right, down]) {
  const start = placeOf(point);
  const detours = POINTS.map((other) => {
    const [x, y] = [placeOf(other).x - start.x, placeOf(other).y - start.y];
    return { other, ahead: x * right + y * down, aside: Math.abs(x * down + y * right) };
  }).filter(({ ahead }) => ahead > 0);
  return detours.sort((a, b) => a.aside - b.aside || a.ahead - b.ahead)[0]?.other ?? point;
}
