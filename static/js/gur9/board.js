// The board module of Gur 9. docs/adding-a-game.md describes what a board module exports.

import { MorrisBoard } from "./morris-board.js";
import { stonesLeft } from "./picture.js";
import { partsOf } from "./points.js";
import { resultOf } from "./result.js";
import { words } from "./words.js";

export const createBoard = (element, table) => new MorrisBoard(element, table);

export const standing = (view) => ({ hand: view.hand_number, target: null, scores: stonesLeft(view) });

export const handResult = (view, players) => (view.result ? resultOf(view, players) : null);

export function moveText(move) {
  const { taken } = partsOf(move);
  return taken ? words.removal(taken) : move.replace("-", "–");
}
