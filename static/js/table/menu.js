import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { canNotify, canVibrate, notifies, vibrates } from "../attention.js";
import { offersDraw } from "./banner.js";
import { isPlaying, nameOf } from "./seats.js";
import { hasCompany } from "./talk.js";
import { words } from "./words.js";

export function menu({ page, state, muted, languages, notificationsRefused }, actions) {
  const begun = state.ply > 0 || state.status === "playing" || state.status === "over";
  const mayResign = begun && state.seat !== null && state.status !== "over";
  const mayOfferDraw =
    mayResign && "drawable" in page && hasCompany(state) && !offersDraw(state.seats[state.seat]);
  const people = state.seats.filter((player, seat) => seat !== state.seat && player?.id && player.name);
  return html`<p class="muted">${page.options} · ${page.spacedCode}</p>
    ${state.seat === null ? html`<p>${words.watching}</p>` : nothing}
    <div class="menu">
      ${item("rules", "book-open", words.rules, actions.openRules)}
      ${begun ? item("score-sheet", "list", words.scoreSheet, actions.openScoreSheet) : nothing}
      ${mayOfferDraw ? item("offer-draw", "handshake", words.offerDraw, actions.offerDraw) : nothing}
      ${mayResign ? item("resign", "flag", words.resign, actions.askToResign) : nothing}
      ${link(page.homeUrl, "house", words.home)}
    </div>
    <div class="menu">
      ${item("sound", muted ? "volume-x" : "volume-2", muted ? words.soundOff : words.soundOn, actions.toggleSound)}
      ${state.seat === null ? nothing : alerts(actions, notificationsRefused)}
    </div>
    <div class="menu">
      ${people.map((player) => person(player, page, state.seat !== null))}
      ${state.seat === null ? nothing : link(page.mineUrl, "clock", words.myMatches)}
      ${page.carryOnUrl ? link(page.carryOnUrl, "smartphone", words.carryOn) : nothing}
    </div>
    ${languages}`;
}

export function resignation({ connection, state }, actions) {
  return html`<p>${costOfResigning(state)}</p>
    <div class="choices">
      <button type="button" class="button" @click=${actions.closeDialog}>${words.keepPlaying}</button>
      <button type="button" class="button danger" data-action="confirm-resign" ?disabled=${connection !== "open"}
        @click=${actions.resign}>${words.resign}</button>
    </div>`;
}

function costOfResigning({ seats, commitment }) {
  if (seats.length > 2 && seats.filter(isPlaying).length > 1) return words.leaveWarning;
  if (seats.some((player) => player.stand_in)) return words.lastToLeave;
  const hasHands = commitment !== null;
  return hasHands ? words.resignWarning : words.resignPlainly;
}

function alerts(actions, refused) {
  const off = refused ? words.notificationsRefused : words.notificationsOff;
  const [bell, notifying] = notifies() ? ["bell", words.notificationsOn] : ["bell-off", off];
  const [phone, vibrating] = vibrates()
    ? ["vibrate", words.vibrationOn]
    : ["vibrate-off", words.vibrationOff];
  return html`${canNotify ? item("notifications", bell, notifying, actions.toggleNotifications) : nothing}
    ${canVibrate ? item("vibration", phone, vibrating, actions.toggleVibration) : nothing}`;
}

function person(player, page, mayReport) {
  const label = words.report(nameOf(player));
  const report = html`<a class="button quiet icon-button" href=${urlOf(page.reportUrl, player)} aria-label=${label}
    title=${label}><span class="icon icon-triangle-alert"></span></a>`;
  return html`<div class="person">
    ${link(urlOf(page.profileUrl, player), "user", words.profileOf(nameOf(player)))} ${mayReport ? report : nothing}
  </div>`;
}

const item = (action, icon, label, onClick) =>
  html`<button type="button" data-action=${action} @click=${onClick}><span class="icon icon-${icon}"></span>${label}</button>`;

const link = (url, icon, label) =>
  html`<a href=${url}><span class="icon icon-${icon}"></span><span>${label}</span></a>`;

/** The page gives each address for the player 0. */
const urlOf = (pattern, player) => pattern.replace("/0/", `/${player.id}/`);
