import { partsOf } from "./points.js";

/** A scene's legal moves, looked up by point. */
export class Choices {
  #moves;

  constructor({ legal, pending }) {
    this.#moves = (pending ? [] : legal).map((move) => ({ move, ...partsOf(move) }));
  }

  get any() {
    return this.#moves.length > 0;
  }

  get placing() {
    return this.any && this.#moves.every(({ from, to }) => to && !from);
  }

  canMove(point) {
    return this.#moves.some(({ from }) => from === point);
  }

  removal(point) {
    return this.#moves.find(({ taken }) => taken === point)?.move;
  }

  /** The move that puts a stone on `point`: one from the hand, or else the `selected` one. */
  arrival(point, selected) {
    return this.#moves.find(({ from, to }) => to === point && (!from || from === selected))?.move;
  }
}
