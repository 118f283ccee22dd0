// A card's drawing, on a face of 100 by 140. css/table/cards.css colours and sizes it.

import { html, svg } from "../../vendor/lit-html/lit-html.js";
import { fill, gettext, pgettext } from "../i18n.js";
import { cornerOf, isJoker } from "./notation.js";

/** Each about 20 across, centred on the origin. A joker's "suit" is the moon or the sun. */
const PIPS = {
  S: "M0-10.5C3-5.5 9.5-2.5 9.5 2.5a4.4 4.4 0 0 1-8.4 1.9Q1.3 8 3.8 10h-7.6Q-1.3 8-1.1 4.4A4.4 4.4 0 0 1-9.5 2.5C-9.5-2.5-3-5.5 0-10.5z",
  H: "M0 10C-3 5-9.7 1.5-9.7-4.2a5 5 0 0 1 9.7-1.6 5 5 0 0 1 9.7 1.6C9.7 1.5 3 5 0 10z",
  D: "M0-11Q3.6-5 8.5 0 3.6 5 0 11-3.6 5-8.5 0-3.6-5 0-11z",
  C: "M-2.4-1.9a4.5 4.5 0 1 1 4.8 0a4.5 4.5 0 1 1-1.2 5.5Q1.3 8 3.8 10h-7.6Q-1.3 8-1.2 3.6a4.5 4.5 0 1 1-1.2-5.5z",
  BJ: "M3-9.5A10 10 0 1 0 9 5 8.2 8.2 0 0 1 3-9.5z",
  RJ: "M0-11l2.3 5.5 5.5-2.3-2.3 5.5L11 0 5.5 2.3l2.3 5.5-5.5-2.3L0 11l-2.3-5.5-5.5 2.3 2.3-5.5L-11 0l5.5-2.3-2.3-5.5 5.5 2.3z",
};
const FOOLS_CAP =
  "M-8 8Q-8-1-13 1-10-8-3.5-1-3-7 0-11 3-7 3.5-1 10-8 13 1 8-1 8 8zM-13 1a2 2 0 1 0 .01 0M13 1a2 2 0 1 0 .01 0M0-14a2 2 0 1 0 .01 0";

const head = svg`<path class="ink" d="M-29 50V42Q-28 27-9 22H9Q28 27 29 42V50z"/>
  <path class="linen" d="M-9 20 0 46 9 20z"/><path class="braid" d="M-13 25-4 49M13 25 4 49"/>
  <ellipse class="skin" cy="4" rx="15" ry="18"/><path class="eyes" d="M-6 2h.01M6 2h.01"/>`;

/** The jack wears the plis, the white felt cap, and the queen a headscarf hung with coins. */
const PORTRAITS = {
  J: svg`${head}<path class="linen" d="M-16-5C-17-33 17-33 16-5Q0-9-16-5z"/>
    <path class="hair" d="M0 9Q7 7 12 12 5 15 0 12-5 15-12 12-7 7 0 9z"/>`,
  Q: svg`<path class="hair" d="M-23 32C-26-36 26-36 23 32z"/>${head}
    <path class="ink" d="M-19 0C-23-29 23-29 19 0Q0-19-19 0zM-4 12Q0 10 4 12 0 17-4 12z"/>
    <path class="coins" d="M-14-4h.01M-7.5-8h.01M0-9.5h.01M7.5-8h.01M14-4h.01M-17 12h.01M17 12h.01"/>
    <path class="gold" d="M-11-19-12-29-5-25 0-33 5-25 12-29 11-19Q0-23-11-19z"/>`,
  K: svg`${head}<path class="linen" d="M-15 4Q-11 12 0 8 11 12 15 4 17 24 0 35-17 24-15 4z"/>
    <path class="smile" d="M-4 15h8"/><path class="gold" d="M-16-6-21-29-9-19 0-33 9-19 21-29 16-6Q0-10-16-6z"/>`,
};

const jester = svg`${head}<path class="smile" d="M-7 10Q0 18 7 10"/>
  <path class="gold" transform="translate(0 -19)scale(1.8)" d=${FOOLS_CAP}/>`;

const pip = (shape, x, y, scale) =>
  svg`<path class="pip" transform="translate(${x} ${y})scale(${scale})" d=${shape}/>`;

function cardFace(card) {
  const joker = isJoker(card);
  const suit = PIPS[joker ? card : card[1]];
  const portrait = joker ? jester : PORTRAITS[card[0]];
  const index = joker
    ? pip(FOOLS_CAP, 21, 25, 1.15)
    : svg`<text x="21" y="37" ?data-wide=${card[0] === "T"}>${cornerOf(card)}</text>`;
  const picture = portrait
    ? svg`<g class="portrait-of-rank" transform="translate(64 83)">${portrait}</g>`
    : pip(suit, 63, 102, 2.6);
  return html`<svg viewBox="0 0 100 140" aria-hidden="true">${index}${pip(suit, 21, 57, 1.3)}${picture}</svg>`;
}

export function cardName(card) {
  if (isJoker(card)) return card === "BJ" ? gettext("Black joker") : gettext("Red joker");
  const suits = {
    // Translators: A playing card. The rank is a number, or Jack, Queen, King or Ace.
    S: gettext("%(rank)s of spades"),
    H: gettext("%(rank)s of hearts"),
    D: gettext("%(rank)s of diamonds"),
    C: gettext("%(rank)s of clubs"),
  };
  const ranks = {
    // Translators: As it stands in "%(rank)s of spades".
    J: pgettext("card", "Jack"),
    Q: pgettext("card", "Queen"),
    K: pgettext("card", "King"),
    A: pgettext("card", "Ace"),
  };
  return fill(suits[card[1]], { rank: ranks[card[0]] ?? cornerOf(card) });
}

export const faceUp = (card) =>
  html`<span class="playing-card" data-card=${card} role="img" aria-label=${cardName(card)}>${cardFace(card)}</span>`;

export const faceDown = () => html`<span class="playing-card face-down"></span>`;

/** Cards side by side, which overlap as far as they must to fit. */
export const cardRow = (cards) =>
  html`<span class="card-row">${cards.map((card) => html`<span>${faceUp(card)}</span>`)}</span>`;
