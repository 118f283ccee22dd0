import { markSent, witness } from "./deals.js";

/** How long before the server would deal by itself we speak up, so that our cut is still used. */
const LAST_CALL_MS = 1_500;
const REPEAT_MS = 2_000;

/**
 * Sends `ready`: at once or on Start for the first deal, later when asked or at the last moment.
 * Never while the page is hidden.
 */
export class Readiness {
  #connection;
  #deal = null;
  #asked = false;
  #sentAt = -Infinity;

  constructor(connection) {
    this.#connection = connection;
  }

  get isReady() {
    const { seat, seats } = this.#connection.state;
    return this.#asked || seats[seat].ready;
  }

  ask() {
    this.#asked = true;
  }

  /** Call often. `hand` is the number of the hand that would be dealt next. */
  update(hand) {
    const { state, elapsed } = this.#connection;
    if (state.status !== "dealing" || state.seat === null) return;
    if (this.#deal?.hand !== hand || this.#deal.commitment !== state.commitment) {
      this.#deal = witness(state.code, hand, state.commitment);
      this.#asked = state.ply === 0 && !(state.host_starts && state.seats[state.seat].host);
      this.#sentAt = -Infinity;
    }
    const lastCall = state.ply > 0 && state.wait_ms !== null && state.wait_ms - elapsed < LAST_CALL_MS;
    const due = (this.#asked || lastCall) && !state.seats[state.seat].ready;
    if (due && !document.hidden && performance.now() - this.#sentAt > REPEAT_MS) this.#send();
  }

  #send() {
    const { commitment, cut } = this.#deal;
    if (!this.#connection.send({ type: "ready", commitment, cut })) return;
    this.#sentAt = performance.now();
    markSent(this.#deal);
  }
}
