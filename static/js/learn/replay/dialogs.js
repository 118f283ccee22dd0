import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { isMuted } from "../../table/sound.js";
import { words as tableWords } from "../../table/words.js";
import { handsSheet } from "./results.js";
import { words } from "./words.js";

const DIALOGS = {
  hands: { title: () => tableWords.scoreSheet, body: handsSheet },
  menu: { title: (page) => page.title, body: menu },
};

export function dialog(model, actions) {
  return html`<dialog aria-labelledby="dialog-title" @close=${actions.closeDialog}
    @click=${(event) => event.target === event.currentTarget && actions.closeDialog()}>
    ${model.dialog ? content(DIALOGS[model.dialog], model, actions) : nothing}
  </dialog>`;
}

function content({ title, body }, model, actions) {
  return html`<div class="panel">
    <header class="panel-heading">
      <h2 id="dialog-title">${title(model.page)}</h2>
      <button type="button" class="button quiet icon-button" data-action="close" aria-label=${tableWords.close}
        @click=${actions.closeDialog}><span class="icon icon-x"></span></button>
    </header>
    ${body(model, actions)}
  </div>`;
}

function menu({ page, query, languages, copyNote }, actions) {
  const link = (url, icon, text, isFile = false) =>
    url
      ? html`<a href=${url} ?download=${isFile}><span class="icon icon-${icon}"></span>${text}</a>`
      : nothing;
  return html`<p class="muted">${page.options}</p>
    ${page.link ? linkHere(page.link + query, copyNote, actions) : nothing}
    <div class="menu">
      ${link(page.reviewUrl, "graduation-cap", words.review)}
      ${link(page.recordUrl, "download", tableWords.downloadRecord, true)}
      ${link(page.loadUrl, "upload", words.openRecord)}
      <button type="button" @click=${actions.toggleSound}>
        <span class="icon icon-volume-${isMuted() ? "x" : "2"}"></span>${isMuted() ? tableWords.soundOff : tableWords.soundOn}
      </button>
      ${link(page.homeUrl, "house", tableWords.home)}
    </div>
    <p class="muted keys">${words.keys}</p>
    ${languages}`;
}

function linkHere(address, copyNote, { copyLink }) {
  return html`<div class="link-here">
    <label for="link-here" role="status">${copyNote ?? words.linkHere}</label>
    <input id="link-here" readonly .value=${address}>
    <button type="button" class="button icon-button" data-action="copy" aria-label=${tableWords.copyLink}
      title=${tableWords.copyLink} @click=${copyLink}><span class="icon icon-copy"></span></button>
  </div>`;
}
