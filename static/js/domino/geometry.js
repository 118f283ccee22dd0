// Where one tile lies after another. Lengths are in units of a tile's width, and y grows downward.

export const STRAIGHT = 0;
export const CLOCKWISE = 1;
export const ANTICLOCKWISE = 3;

/** Headings are quarter turns clockwise from east. */
export const EAST = 0;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const turned = (heading, quarters) => (heading + quarters) % 4;

/** A tile centred on (x, y) in an arm that runs along `heading`. A double lies across the arm. */
export function spotAt(x, y, heading, crosswise) {
  const upright = (heading % 2 === 1) !== crosswise;
  return { x, y, heading, crosswise, width: upright ? 1 : 2, height: upright ? 2 : 1 };
}

/** The spot after `parent`, leaving it along `outward`: straight on, or from the side of its outer half. */
export function spotAfter(parent, outward, turn, crosswise) {
  const heading = turned(outward, turn);
  const [outX, outY] = STEPS[outward];
  const [stepX, stepY] = STEPS[heading];
  const toOuterHalf = turn === STRAIGHT || parent.crosswise ? 0 : 0.5;
  const toEdge = (stepX ? parent.width : parent.height) / 2;
  const reach = toEdge + (crosswise ? 0.5 : 1);
  return spotAt(
    parent.x + outX * toOuterHalf + stepX * reach,
    parent.y + outY * toOuterHalf + stepY * reach,
    heading,
    crosswise,
  );
}

export function gapBetween(a, b) {
  return Math.max(
    Math.abs(a.x - b.x) - (a.width + b.width) / 2,
    Math.abs(a.y - b.y) - (a.height + b.height) / 2,
  );
}

export const NO_BOUNDS = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export function boundsWith(bounds, { x, y, width, height }) {
  return {
    left: Math.min(bounds.left, x - width / 2),
    top: Math.min(bounds.top, y - height / 2),
    right: Math.max(bounds.right, x + width / 2),
    bottom: Math.max(bounds.bottom, y + height / 2),
  };
}
