// The ways to bring someone to a waiting table.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { canShare, copy, share } from "./sharing.js";
import { words } from "./words.js";

export function invitation({ page }, { notify }) {
  const copyLink = async () =>
    notify((await copy(document.getElementById("table-link"))) ? words.copied : words.copyByHand);
  const shareLink = async () => (await share(page.title, page.link)) || copyLink();
  const shareButton = html`<button type="button" class="button primary" data-action="share" @click=${shareLink}>
    <span class="icon icon-share-2"></span>${words.share}
  </button>`;
  return html`<div class="invitation-code">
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
    </div>`;
}
