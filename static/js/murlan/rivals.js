// What lies before each player whose cards are not shown: their backs, and their last move in the trick.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { cssVars } from "../table/css-vars.js";
import { cardRow, faceDown } from "./card.js";
import { cardsOf, JOKERS, PASS } from "./notation.js";
import { playOf } from "./plays.js";
import { words } from "./words.js";

const FEW_CARDS = 2;

export function rival(scene, seat) {
  const { view, sides } = scene;
  const isPartner = scene.seat !== null && sides[seat] === sides[scene.seat];
  const place = view.order.indexOf(seat);
  const isOut = place >= 0 && view.counts[seat] === 0;
  const partner = html`<span class="partner"><span class="team" data-side=${sides[seat]}></span>${words.partner}</span>`;
  return html`<div class="rival" data-seat=${seat}>
    <div class="rival-cards">${isOut ? medal(place) : backs(scene, seat)} ${shownJokers(view, seat)}</div>
    <div class="last-move">${lastMove(scene, seat) ?? (isPartner ? partner : nothing)}</div>
  </div>`;
}

export const medal = (place) => html`<b class="medal" data-place=${place + 1}>${words.places[place]}</b>`;

function backs({ view, names }, seat) {
  const count = view.counts[seat];
  const back = (_, index) => html`<span ${cssVars({ offset: index - (count - 1) / 2 })}>${faceDown()}</span>`;
  return html`<span class="backs" role="img" aria-label=${words.holds(names[seat], count)}>
    ${Array.from({ length: count }, back)} <b ?data-few=${count <= FEW_CARDS}>${count}</b>
  </span>`;
}

/** Jokers that were shown instead of an exchange stay face up until they are played. */
function shownJokers({ exchange, log }, seat) {
  if (exchange?.stage !== "jokers" || exchange.last !== seat) return nothing;
  const held = JOKERS.filter((joker) => !log.some(({ move }) => move === joker));
  return held.length ? cardRow(held) : nothing;
}

function lastMove({ view, toMove }, seat) {
  const entry = view.trick.findLast((made) => made.seat === seat);
  if (!entry || toMove === seat) return null;
  if (entry.move === PASS) return html`<span class="chip">${words.pass}</span>`;
  if (entry.move === view.to_beat?.move) return html`<span class="chip standing">${words.onTable}</span>`;
  const wasBeaten = entry !== view.trick.findLast(({ move }) => move !== PASS);
  return wasBeaten ? cardRow(playOf(cardsOf(entry.move), view.flush).cards) : null;
}
