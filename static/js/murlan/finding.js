// Help with choosing: the plays that Find steps through, and what a sweep across the cards means.

import { cardsOf, PASS, rankOf } from "./notation.js";
import { beatsAnyKind, playOf } from "./plays.js";

/** The cards of each legal move, cheapest first. Of those that differ only by suit, one is kept. */
export function distinctPlays(legal, flush) {
  const plays = legal.filter((move) => move !== PASS).map((move) => playOf(cardsOf(move), flush));
  const precious = new Set(plays.filter(beatsAnyKind).flatMap(({ cards }) => cards));
  const damage = (play) => play.cards.filter((card) => precious.has(card)).length;
  const kept = new Map();
  for (const play of plays) {
    const shape = `${play.kind} ${play.length} ${play.top}`;
    if (!kept.has(shape) || damage(play) < damage(kept.get(shape))) kept.set(shape, play);
  }
  const tier = (play) => (play.kind === "flush" ? 3 : play.kind === "bomb" ? 2 : Math.sign(damage(play)));
  const lowest = (play) => Math.min(...play.cards.map(rankOf));
  const cheaper = (one, other) =>
    tier(one) - tier(other) ||
    lowest(one) - lowest(other) ||
    other.length - one.length ||
    one.top - other.top;
  return [...kept.values()].sort(cheaper).map(({ cards }) => cards);
}

/** A sweep along a straight also catches the spare cards of its ranks, so those are dropped. */
export function straightAmong(cards, flush) {
  const thinned = [...new Map(cards.map((card) => [rankOf(card), card])).values()];
  return thinned.length > 1 && playOf(thinned, flush) ? thinned : cards;
}
