// The board module of Georgian domino. ../table/main.js describes what a board module exports.

import { DominoBoard } from "../domino/board.js";
import { endLabels, remarkOn, sumOfEnds } from "./counting.js";
import { resultOf } from "./result.js";
import { words } from "./words.js";

export function createBoard(element, table) {
  const game = { pileName: words.bazari, tally: sumOfEnds, labels: endLabels, remark: remarkOn };
  return new DominoBoard(element, table, game);
}

export const standing = (view) => ({ hand: view.hand_number, target: view.target, scores: view.scores });

export const handResult = (view, players) => (view.result ? resultOf(view.result, players) : null);
