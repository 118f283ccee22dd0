import { html } from "../../vendor/lit-html/lit-html.js";
import { ask } from "../asking.js";
import { words } from "./words.js";

/** The finished hands, or null if they could not be fetched. */
export const fetchHands = async (url) => (await ask(url)).hands ?? null;

/** `hands` is undefined while they are being fetched. */
export function scoreSheet({ page, hands, game, players, dealChecks }, actions) {
  if (hands === undefined) return html`<p class="muted">${words.loading}</p>`;
  if (hands === null) {
    return html`<p>${words.sheetFailed}</p>
      <button type="button" class="button" @click=${actions.openScoreSheet}>${words.tryAgain}</button>`;
  }
  if (hands.length === 0) return html`<p class="muted">${words.noHandsYet}</p>`;
  return html`<div class="score-sheet">
      <p class="sheet-row"><span></span>${players.names.map((name) => html`<bdi>${name}</bdi>`)}</p>
      ${hands.map((hand) => row(hand, game, players, dealChecks))}
    </div>
    <a class="button quiet" href=${page.recordUrl} download>
      <span class="icon icon-download"></span>${words.downloadRecord}
    </a>`;
}

function row({ number, view }, game, players, dealChecks) {
  const result = game.handResult(view, players);
  return html`<details name="hand">
    <summary class="sheet-row">
      <span><span class="icon icon-chevron-right"></span>${words.hand(number)}</span>
      ${game.standing(view).scores.map((score) => html`<b>${score}</b>`)}
    </summary>
    <h3>${result?.title ?? words.cutShort}</h3>
    ${result?.body} ${dealChecks.line(number)}
  </details>`;
}
