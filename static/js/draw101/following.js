// What helps a player to follow a hand: each seat's latest turn, and what their own tiles would cost.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { DRAW, halvesOf, PASS, placementOf } from "../domino/notation.js";
import { moveText } from "../domino/retelling.js";
import { LYING, tileFace } from "../domino/tile.js";
import { words } from "./words.js";

/** How many tiles a seat drew in its latest turn, and then the tile it laid or its pass. */
export function latestTurn({ log }, seat) {
  const last = log.findLastIndex((entry) => entry.seat === seat);
  const before = log.findLastIndex((entry, index) => index < last && entry.seat !== seat);
  const moves = log.slice(before + 1, last + 1).map(({ move }) => move);
  const drawn = moves.filter((move) => move === DRAW).length;
  const tile = placementOf(moves.at(-1))?.tile;
  return html`<span class="latest-turn">
    ${drawn ? html`<span class="drew"><span class="drawn-tile"></span>+${drawn}</span>` : nothing}
    ${tile ? html`<span class="tile">${tileFace(tile, LYING)}</span>` : nothing}
    ${moves.at(-1) === PASS ? html`<span class="passed">${moveText(PASS)}</span>` : nothing}
  </span>`;
}

export function pipsHeld({ hand }) {
  if (!hand?.length) return nothing;
  const pips = hand.flatMap(halvesOf).reduce((sum, half) => sum + half);
  return html`<p class="pips-held"><span>${words.yourPips}</span> <b>${pips}</b></p>`;
}

/** Explains what surprises a newcomer: the pile is drawn to its end even when nothing in it can fit. */
export function remarkOn(entry, { chain, ends, log, pile, result }) {
  if (result || pile === 0 || entry !== log.at(-1) || !placementOf(entry.move)) return null;
  const laid = [chain.opening, ...[...chain.left, ...chain.right].map(({ tile }) => tile)];
  const isSpent = (number) => laid.filter((tile) => halvesOf(tile).includes(number)).length === 7;
  return Object.values(ends).every(isSpent) ? words.deadChain : null;
}
