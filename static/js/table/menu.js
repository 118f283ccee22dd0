import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { nameOf } from "./seats.js";
import { words } from "./words.js";

export function menu({ page, state, muted, languages }, actions) {
  const begun = state.ply > 0 || state.status === "playing";
  const mayResign = begun && state.seat !== null && state.status !== "over";
  const people = state.seats.filter((player, seat) => seat !== state.seat && player?.id && player.name);
  return html`<p class="muted">${page.options} · ${page.spacedCode}</p>
    ${state.seat === null ? html`<p>${words.watching}</p>` : nothing}
    <div class="menu">
      ${item("sound", muted ? "volume-x" : "volume-2", muted ? words.soundOff : words.soundOn, actions.toggleSound)}
      ${begun ? item("score-sheet", "list", words.scoreSheet, actions.openScoreSheet) : nothing}
      ${people.map((player) => link(urlOf(page.profileUrl, player), "user", words.profileOf(nameOf(player))))}
      ${state.seat === null ? nothing : people.map((player) => link(urlOf(page.reportUrl, player), "triangle-alert", words.report(nameOf(player))))}
      ${state.seat === null ? nothing : link(page.mineUrl, "clock", words.myMatches)}
      ${link(page.homeUrl, "house", words.home)}
      ${mayResign ? item("resign", "flag", words.resign, actions.askToResign) : nothing}
    </div>
    ${languages}`;
}

export function resignation({ connection }, actions) {
  return html`<p>${words.resignWarning}</p>
    <div class="choices">
      <button type="button" class="button" @click=${actions.closeDialog}>${words.keepPlaying}</button>
      <button type="button" class="button danger" data-action="confirm-resign" ?disabled=${connection !== "open"}
        @click=${actions.resign}>${words.resign}</button>
    </div>`;
}

const item = (action, icon, label, onClick) =>
  html`<button type="button" data-action=${action} @click=${onClick}><span class="icon icon-${icon}"></span>${label}</button>`;

const link = (url, icon, label) => html`<a href=${url}><span class="icon icon-${icon}"></span>${label}</a>`;

/** The page gives each address for the player 0. */
const urlOf = (pattern, player) => pattern.replace("/0/", `/${player.id}/`);
