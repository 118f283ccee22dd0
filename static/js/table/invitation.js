// The ways to bring someone to a waiting table.

import { html } from "../../vendor/lit-html/lit-html.js";
import { icon, iconButton } from "./controls.js";
import { canShare, copy, share } from "./sharing.js";
import { words } from "./words.js";

export function invitation({ page }, { notify }) {
  const copyLink = async () =>
    notify((await copy(document.getElementById("table-link"))) ? words.copied : words.copyByHand);
  const shareLink = async () => (await share(page.title, page.link)) || copyLink();
  const copyButton = mainButton("copy", "copy", words.copyLink, copyLink);
  const shareButton = mainButton("share", "share-2", words.share, shareLink);
  return html`<div class="invitation-code">
      <img src=${page.qrUrl} alt=${words.qrCode} width="132" height="132">
      <p><span class="muted">${words.tableCode}</span> <b data-code>${page.spacedCode}</b></p>
    </div>
    <div class="invitation-link">
      <input id="table-link" readonly .value=${page.link} aria-label=${words.link}
        @click=${(event) => event.target.select()}>
      ${canShare ? [iconButton("copy", "copy", words.copyLink, copyLink, "icon-button"), shareButton] : copyButton}
    </div>`;
}

const mainButton = (action, iconName, label, onClick) =>
  html`<button type="button" class="button primary" data-action=${action} @click=${onClick}>${icon(iconName)}${label}</button>`;
