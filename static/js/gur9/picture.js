// What lies on the table in a scene, with a pending move shown as if it were made.

import { partsOf, STONES_EACH } from "./points.js";

export const stonesLeft = ({ stones, in_hand: inHand }) =>
  stones.map((points, seat) => points.length + inHand[seat]);

export function pictureOf({ view, toMove, pending }) {
  const log = pending ? [...view.log, { seat: toMove, move: pending }] : view.log;
  const { from, to, taken } = partsOf(pending);
  const arrives = (seat) => to !== undefined && seat === toMove;
  const stones = view.stones.map((points, seat) => [
    ...points.filter((point) => point !== from && point !== taken),
    ...(arrives(seat) ? [to] : []),
  ]);
  const inHand = view.in_hand.map((count, seat) => (arrives(seat) && !from ? count - 1 : count));
  const mills = view.mills.flatMap((own, seat) =>
    own.filter((mill) => mill.every((point) => stones[seat].includes(point))),
  );
  const turn = latestTurn(log);
  return {
    movesPlayed: view.moves_played + (pending ? 1 : 0),
    latest: log.at(-1),
    turn,
    stones,
    inHand,
    lost: stonesLeft({ stones, in_hand: inHand }).map((count) => STONES_EACH - count),
    mills,
    closed: mills.filter((mill) => mill.includes(turn.to)),
    trail: turn.from ? [turn.from, turn.to] : [],
  };
}

/** The last move and, if it removed a stone, the one that closed the mill: `{ from, to, taken }`. */
function latestTurn(log) {
  const last = partsOf(log.at(-1)?.move);
  return last.taken ? { ...partsOf(log.at(-2)?.move), ...last } : last;
}
