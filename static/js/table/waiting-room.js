// Before the first deal: inviting the others, choosing seats, then waiting for everyone's page to be open.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { minutesAndSeconds } from "./clock.js";
import { invitation } from "./invitation.js";
import { seating } from "./seating.js";
import { nameOf } from "./seats.js";
import { words } from "./words.js";

export function waitingRoom(model, actions) {
  const { state } = model;
  if (state.status === "waiting") return gathering(model, actions);
  return state.host_starts ? beforeStart(model, actions) : firstDeal(model);
}

/** The humans who have not asked for the deal yet, as a line of text; null if there are none. */
export function awaited(state) {
  const names = state.seats
    .filter((player, seat) => seat !== state.seat && player?.ready === false)
    .map(nameOf);
  return names.length ? words.waitingFor(names) : null;
}

function gathering(model, actions) {
  const { page, state } = model;
  const isGroup = state.seats.length > 2;
  return html`<section class="panel invitation" ?data-group=${isGroup}>
    ${heading(isGroup ? words.inviteFriends : words.invite, page)}
    ${isGroup ? seating(model, actions) : nothing} ${invitation(model, actions)}
    <footer>
      <p class="muted">
        ${"locked" in page ? words.passwordNeeded : nothing}
        ${howItStarts(state)}
      </p>
      ${leaveForm(page, state)}
    </footer>
  </section>`;
}

function howItStarts({ host_starts: hostStarts, seats, seat }) {
  if (!hostStarts) return words.startsByItself;
  return seats[seat]?.host ? nothing : words.startsByHost;
}

function beforeStart(model, actions) {
  const { page, state, ready, elapsed } = model;
  const host = state.seats.find((player) => player.host);
  const isHost = host === state.seats[state.seat];
  const start = html`<button type="button" class="button primary wide" data-action="start" @click=${actions.proceed}>
    <span class="icon icon-play"></span>${words.start}
  </button>`;
  const waiting = isHost || host.ready ? awaited(state) : words.hostWillStart(nameOf(host));
  return html`<section class="panel before-start">
    ${heading(words.everyoneIsHere, page)} ${seating(model, actions)}
    ${isHost && !ready ? start : html`<p class="awaited">${waiting ?? words.dealing}</p>`}
    <footer>
      <p class="muted">${words.startWithin(minutesAndSeconds(state.wait_ms - elapsed))}</p>
      ${leaveForm(page, state)}
    </footer>
  </section>`;
}

const heading = (title, page) =>
  html`<header><h1>${title}</h1><p class="muted">${page.title} · ${page.options}</p></header>`;

function firstDeal({ page, state, elapsed }) {
  const others = awaited(state);
  const countdown = others && state.wait_ms !== null;
  return html`<section class="panel first-deal">
    <h1>${others ?? words.dealing}</h1>
    ${countdown ? html`<p class="muted">${words.calledOffIn(minutesAndSeconds(state.wait_ms - elapsed))}</p>` : nothing}
    ${leaveForm(page, state)}
  </section>`;
}

function leaveForm(page, { seat, seats }) {
  if (seat === null) return nothing;
  return html`<form method="post" action=${page.leaveUrl}>
    <input type="hidden" name="csrfmiddlewaretoken" .value=${page.csrfToken}>
    <button class="button quiet danger" data-action="leave">${seats[seat].host ? words.cancelTable : words.leaveTable}</button>
  </form>`;
}
