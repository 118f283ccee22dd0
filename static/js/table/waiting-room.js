// Before the first deal: inviting the others, then waiting for their pages to be open.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { minutesAndSeconds } from "./clock.js";
import { nameOf } from "./seats.js";
import { canShare, copy, share } from "./sharing.js";
import { words } from "./words.js";

export function waitingRoom(model, actions) {
  return model.state.status === "waiting" ? invitation(model, actions) : firstDeal(model);
}

/** The humans who have not asked for the deal yet, as a line of text; null if there are none. */
export function awaited(state) {
  const names = state.seats
    .filter((player, seat) => seat !== state.seat && player && !player.bot && !player.ready)
    .map(nameOf);
  return names.length ? words.waitingFor(names) : null;
}

function invitation({ page, state }, { notify }) {
  const copyLink = async () =>
    notify((await copy(document.getElementById("table-link"))) ? words.copied : words.copyByHand);
  const shareLink = async () => (await share(page.title, page.link)) || copyLink();
  const shareButton = html`<button type="button" class="button primary" data-action="share" @click=${shareLink}>
    <span class="icon icon-share-2"></span>${words.share}
  </button>`;
  return html`<section class="panel invitation">
    <header>
      <h1>${words.invite}</h1>
      <p class="muted">${page.title} · ${page.options}</p>
    </header>
    <div class="invitation-code">
      <img src=${page.qrUrl} alt=${words.qrCode} width="132" height="132">
      <p><span class="muted">${words.tableCode}</span> <b data-code>${page.spacedCode}</b></p>
    </div>
    <div class="invitation-link">
      <input id="table-link" readonly .value=${page.link} aria-label=${words.link}
        @click=${(event) => event.target.select()}>
      <button type="button" class="button ${canShare ? "" : "primary"}" data-action="copy" @click=${copyLink}>
        <span class="icon icon-copy"></span>${words.copyLink}
      </button>
      ${canShare ? shareButton : nothing}
    </div>
    <footer>
      <p class="muted">${"locked" in page ? words.passwordNeeded : nothing} ${words.startsByItself}</p>
      ${leaveForm(page, state)}
    </footer>
  </section>`;
}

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
