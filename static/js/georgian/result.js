import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { tileRow } from "../domino/tile.js";
import { words } from "./words.js";

/** How a hand ended: a `title`, and a `body` with both hands and the arithmetic of the award. */
export function resultOf(result, { names, seat }) {
  const body = html`<div class="reckoning">
    ${names.map((name, holder) => holding(result, name, holder))} ${arithmetic(result)}
  </div>`;
  return { title: titleOf(result, names, seat), body };
}

function titleOf({ end, winner }, names, seat) {
  if (end === "blocked") return words.riba;
  return winner === seat ? words.youWentOut : words.wentOut(names[winner]);
}

function holding(result, name, holder) {
  const tiles = result.hands[holder];
  const pips = words.pips(result.pips[holder]);
  const paid = result.winner === holder;
  return html`<div class="holding">
    <header>
      <bdi class="holding-name">${name}</bdi>
      <span class="holding-points">${words.inPlay(result.points[holder])}</span>
      ${paid ? html`<b class="award">+${result.award}</b>` : nothing}
    </header>
    ${tiles.length ? html`${tileRow(tiles)} <span class="holding-pips">${pips}</span>` : nothing}
  </div>`;
}

function arithmetic({ end, winner, award, pips }) {
  if (winner === null) return sumLine(pips.join(" = "), words.levelPips);
  const counted = pips[1 - winner];
  const why = end === "blocked" ? words.heavierHand : counted === 0 ? words.loneBlank : words.roundedUp;
  return sumLine(`${counted} → ${award}`, why);
}

const sumLine = (figures, why) => html`<p class="arithmetic"><b>${figures}</b> <span>${why}</span></p>`;
