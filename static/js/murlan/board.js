// The board module of Murlan. docs/adding-a-game.md describes what a board module exports.

import { cardRow } from "./card.js";
import { CardTable } from "./card-table.js";
import { cardsOf, inOrder, isPlay, PACK } from "./notation.js";
import { nameOfMove } from "./plays.js";
import { resultOf, sideScores } from "./result.js";

export const createBoard = (element, table) => new CardTable(element, table);

export const standing = (view) => ({
  hand: view.hand_number,
  target: view.next_target,
  scores: sideScores(view),
});

export const handResult = (view, players) => (view.result ? resultOf(view, players) : null);

/** A move does not say whether flushes count at its table, but it is a straight either way. */
export const moveText = (move) => nameOfMove(move, false);

export const pieceRow = cardRow;

export const dealing = {
  pack: PACK,

  share: (order, view, seat) =>
    inOrder(order.filter((_, index) => (view.hand_number - 1 + index) % view.counts.length === seat)),

  /** What the seat holds and has played, with the exchange undone. */
  received({ hand, log, exchange }, seat) {
    const played = log.filter((entry) => entry.seat === seat && isPlay(entry.move));
    const cards = [...hand, ...played.flatMap(({ move }) => cardsOf(move))];
    const { first, taken, given } = exchange ?? {};
    const [came, went] = seat === first ? [taken, given] : [given, taken];
    return inOrder([...cards.filter((card) => card !== came), went]);
  },
};
