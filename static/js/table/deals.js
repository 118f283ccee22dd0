// What this browser saw and sent before each deal, kept so that it can check the deal afterwards.

import { recall, remember } from "./storage.js";

const MOST_KEPT = 300;
const CUT_BYTES = 16;

/** Oldest first: `{ code, hand, commitment, cut, sent }`, and `seat` and `received` once the hand has ended. */
function witnessedDeals() {
  const deals = recall("deals", []);
  return Array.isArray(deals) ? deals : [];
}

/** Notes a commitment and picks its cut. Another tab, or this one reloaded, finds the same cut. */
export function witness(code, hand, commitment) {
  const known = witnessedDeals().find((deal) => isSameDeal(deal, { code, hand, commitment }));
  return known ?? keep({ code, hand, commitment, cut: randomCut(), sent: false });
}

export function markSent(deal) {
  keep({ ...deal, sent: true });
}

/** More than one if the server made a fresh commitment for the same hand. */
export const witnessesOf = (code, hand) =>
  witnessedDeals().filter((deal) => deal?.code === code && deal.hand === hand);

/** Notes what a seat got, once, so that a later check need not take the server's word for it. */
export function markReceived(code, hand, seat, received) {
  const deal = witnessesOf(code, hand).at(-1);
  if (deal && !deal.received) keep({ ...deal, seat, received });
}

function keep(deal) {
  const others = witnessedDeals().filter((other) => !isSameDeal(other, deal));
  remember("deals", [...others, deal].slice(-MOST_KEPT));
  return deal;
}

const isSameDeal = (a, b) => a?.code === b.code && a.hand === b.hand && a.commitment === b.commitment;

function randomCut() {
  const bytes = crypto.getRandomValues(new Uint8Array(CUT_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
