// Run in the browser by test_layout.py. It judges layouts only by their pixels and the chain they should show.

const ROUNDING = 0.01;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const gap = (a, b) =>
  Math.max(Math.abs(a.x - b.x) - (a.width + b.width) / 2, Math.abs(a.y - b.y) - (a.height + b.height) / 2);

const isInside = ({ x, y, width, height }, box) =>
  Math.min(x - width / 2, y - height / 2, box.width - x - width / 2, box.height - y - height / 2) > -ROUNDING;

const pairs = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));

/** The square of a laid tile that shows `pips`; all of a double. */
function halfShowing(laid, pips, unit) {
  const [high, low] = laid.tile.split("-").map(Number);
  if (high === low) return laid;
  const [dx, dy] = STEPS[laid.facing].map((step) => (step * unit) / (pips === low ? 2 : -2));
  return { x: laid.x + dx, y: laid.y + dy, width: unit, height: unit };
}

/** Along an edge, not merely at a corner. */
const touches = (a, b) =>
  Math.abs(gap(a, b)) < ROUNDING &&
  (Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1 || Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1);

function* jointFaults(chain, { tiles, slots, unit }) {
  const laid = (tile) => tiles.find((candidate) => candidate.tile === tile);
  for (const end of chain.spinner ? ["left", "right", "up", "down"] : ["left", "right"]) {
    const start = end === "left" || end === "right" ? chain.opening : chain.spinner;
    let tip = { tile: start, outer: Number(start[end === "left" ? 0 : 2]) };
    for (const next of chain[end]) {
      const [from, to] = [tip, next].map(({ tile }) => halfShowing(laid(tile), tip.outer, unit));
      if (!touches(from, to)) yield `${next.tile} is not joined to ${tip.tile} by the ${tip.outer}`;
      const crosswise = laid(next.tile).width !== laid(tip.tile).width;
      if (next.tile[0] === next.tile[2] && !crosswise) yield `${next.tile} is not crosswise`;
      tip = next;
    }
    const slot = slots.find((candidate) => candidate.end === end);
    if (slot && !touches(halfShowing(laid(tip.tile), tip.outer, unit), slot))
      yield `the ${end} slot is adrift`;
  }
}

function* faults({ chain, ends }, layout, box, thumb) {
  const { tiles, slots } = layout;
  const things = [...tiles, ...slots];
  const name = (thing) => thing.tile ?? `the ${thing.end} slot`;
  const hitAreas = slots.map((slot) => ({ ...slot, width: thumb, height: thumb }));
  if (slots.length !== ends.length) yield `${slots.length} slots for ${ends.length} ends`;
  for (const thing of [...things, ...hitAreas])
    if (!isInside(thing, box)) yield `${name(thing)} is out of the box`;
  for (const [a, b] of [...pairs(things), ...pairs(hitAreas)]) {
    if (gap(a, b) < -ROUNDING) yield `${name(a)} overlaps ${name(b)}`;
  }
  const contacts = pairs(things).filter(([a, b]) => gap(a, b) < ROUNDING).length;
  if (contacts !== things.length - 1) yield "tiles touch that are not joined";
  yield* jointFaults(chain, layout);
}

/** Whether any tile moved against the opening tile. Panning and zooming the whole chain does not count. */
function isRearranged(before, after) {
  const offset = ({ tiles, unit }, tile) => {
    const { x, y } = tiles.find((laid) => laid.tile === tile);
    return [(x - tiles[0].x) / unit, (y - tiles[0].y) / unit];
  };
  return before.tiles.some(({ tile }) => {
    const [was, is] = [offset(before, tile), offset(after, tile)];
    return Math.hypot(was[0] - is[0], was[1] - is[1]) > ROUNDING;
  });
}

/** Lays out each hand tile by tile, then its last position afresh as after a reload, then in a turned box. */
export function survey({ layOut, THUMB }, hands, box) {
  const report = { faults: [], moves: 0, rearranged: 0, units: [] };
  const judged = (picture, inBox, previous) => {
    const layout = layOut(picture.chain, picture.ends, inBox, previous);
    for (const fault of faults(picture, layout, inBox, THUMB)) report.faults.push({ fault, ...picture });
    return layout;
  };
  for (const hand of hands) {
    let layout = null;
    for (const picture of hand) {
      const previous = layout;
      layout = judged(picture, box, previous);
      report.moves += 1;
      if (previous && isRearranged(previous, layout)) report.rearranged += 1;
    }
    report.units.push(Math.min(layout.unit, judged(hand.at(-1), box, null).unit));
    judged(hand.at(-1), { width: box.height, height: box.width }, layout);
  }
  return report;
}
