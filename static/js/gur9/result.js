import { html } from "../../vendor/lit-html/lit-html.js";
import { stone } from "./diagram.js";
import { stonesLeft } from "./picture.js";
import { STONES_EACH } from "./points.js";
import { words } from "./words.js";

/** How the game ended: a `title`, and a `body` with each side's stones. */
export function resultOf(view, { names, seat }) {
  const side = (left, owner) => html`<p class="survivors">
    <bdi>${names[owner]}</bdi>
    <span class="survivors-stones">${Array.from({ length: left }, () => stone(owner))}</span>
    <span>${STONES_EACH} − ${STONES_EACH - left} = <b>${left}</b></span>
  </p>`;
  const body = html`<div class="stone-count">
    ${stonesLeft(view).map(side)}
    <p class="muted">${words.arithmetic}</p>
  </div>`;
  return { title: titleOf(view, names, seat), body };
}

function titleOf({ result: { end, winner }, quiet_limit: limit }, names, seat) {
  if (winner === null) return end === "repetition" ? words.repetition : words.noRemoval(limit);
  const loser = 1 - winner;
  if (end === "two_stones") return loser === seat ? words.youHaveTwo : words.hasTwo(names[loser]);
  return loser === seat ? words.youAreStuck : words.isStuck(names[loser]);
}
