import { html } from "../../vendor/lit-html/lit-html.js";
import { holding, sumLine, wentOut } from "../domino/reckoning.js";
import { words } from "./words.js";

/** How a hand ended: a `title`, and a `body` with both hands and the arithmetic of the award. */
export function resultOf(result, players) {
  const inPlay = (seat) => html`<span class="holding-points">${words.inPlay(result.points[seat])}</span>`;
  const body = html`<div class="reckoning">
    ${players.names.map((name, seat) => holding(result, seat, name, inPlay(seat)))} ${arithmetic(result)}
  </div>`;
  return { title: result.end === "blocked" ? words.riba : wentOut(result.winner, players), body };
}

function arithmetic({ end, winner, award, pips }) {
  if (winner === null) return sumLine(pips.join(" = "), words.levelPips);
  const counted = pips[1 - winner];
  const why = end === "blocked" ? words.heavierHand : counted === 0 ? words.loneBlank : words.roundedUp;
  return sumLine(`${counted} → ${award}`, why);
}
