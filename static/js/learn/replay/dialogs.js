import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { iconButton, menuLink, soundItem } from "../../table/controls.js";
import { words as tableWords } from "../../table/words.js";
import { handsSheet } from "./results.js";
import { words } from "./words.js";

export const DIALOGS = {
  hands: { title: () => tableWords.scoreSheet, body: handsSheet },
  menu: { title: (page) => page.title, body: menu },
};

function menu({ page, query, languages, copyNote }, actions) {
  return html`<p class="muted">${page.options}</p>
    ${page.link ? linkHere(page.link + query, copyNote, actions) : nothing}
    <div class="menu">
      ${menuLink(page.reviewUrl, "graduation-cap", words.review)}
      ${menuLink(page.recordUrl, "download", tableWords.downloadRecord, { download: true })}
      ${menuLink(page.loadUrl, "upload", words.openRecord)} ${soundItem(actions.toggleSound)}
      ${menuLink(page.homeUrl, "house", tableWords.home)}
    </div>
    <p class="muted keys">${words.keys}</p>
    ${languages}`;
}

function linkHere(address, copyNote, { copyLink }) {
  return html`<div class="link-here">
    <label for="link-here" role="status">${copyNote ?? words.linkHere}</label>
    <input id="link-here" readonly .value=${address}>
    ${iconButton("copy", "copy", tableWords.copyLink, copyLink, "icon-button")}
  </div>`;
}
