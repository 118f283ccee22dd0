// The two lines above one's cards: what is chosen or asked for, and the reason or advice under it.

import { cardName } from "./card.js";
import { cardsOf, OPENING_CARD, PASS, rankOf } from "./notation.js";
import { isGiving, moveOf, nameOfPlay, opensMatch, playOf, whyNoPlay, whyNotNow } from "./plays.js";
import { words } from "./words.js";

/** `{ title, detail, tone }`. The tone is "waiting", "asking", "ready" or "refused". */
export function promptFor(scene, chosen) {
  if (scene.pending) return { title: "", detail: "", tone: "waiting" };
  if (chosen.length) return aboutChoice(scene, chosen);
  return scene.legal.length ? { ...request(scene), tone: "asking" } : { title: wait(scene), tone: "waiting" };
}

function aboutChoice({ view, legal }, chosen) {
  const play = playOf(chosen, view.flush);
  const title = play ? nameOfPlay(play) : words.noPlay;
  if (legal.includes(moveOf(chosen, view))) return { title, tone: "ready" };
  if (legal.length && isGiving(view)) return { title, detail: giftRule(legal), tone: "refused" };
  if (!play) return { title, detail: whyNoPlay(chosen), tone: "refused" };
  if (!legal.length) return { title, detail: words.notYourTurn, tone: "waiting" };
  return { title, detail: whyNotNow(play, view), tone: "refused" };
}

function request({ view, legal, seat, sides }) {
  if (isGiving(view)) return { title: words.giveACard, detail: giftRule(legal) };
  if (opensMatch(view)) return { title: words.youLead, detail: words.mustOpenWith(cardName(OPENING_CARD)) };
  if (!view.to_beat) return { title: words.youLead, detail: words.leadAnything };
  if (legal.every((move) => move === PASS)) return { title: words.yourTurn, detail: words.cannotBeat };
  const partnerStands = sides[view.to_beat.seat] === sides[seat];
  return { title: words.yourTurn, detail: partnerStands ? words.partnerStands : words.beatOrPass };
}

const giftRule = (legal) => (rankOf(cardsOf(legal[0])[0]) > rankOf("TS") ? words.giveLowest : words.giveLow);

function wait({ view, toMove, seat, names }) {
  if (toMove === null) return "";
  if (view.order.includes(seat)) return words.youAreOut(words.places[view.order.indexOf(seat)]);
  if (toMove === seat) return words.yourTurn;
  return isGiving(view) ? words.choosingGift(names[toMove]) : words.thinking(names[toMove]);
}
