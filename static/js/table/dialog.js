// A page's one modal dialog, which shows whichever of its kinds `model.dialog` names.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { iconButton } from "./controls.js";
import { words } from "./words.js";

/** Each of `kinds` is `{ title(page), body(model, actions) }`. */
export function dialog(kinds, model, actions) {
  return html`<dialog aria-labelledby="dialog-title" @close=${actions.closeDialog}
    @click=${(event) => event.target === event.currentTarget && actions.closeDialog()}>
    ${model.dialog ? content(kinds[model.dialog], model, actions) : nothing}
  </dialog>`;
}

/** Call it after rendering, with the kind that is wanted or null. */
export function showDialog(root, kind) {
  const modal = root.querySelector("dialog");
  if (!kind) return modal.close();
  if (modal.open && modal.dataset.kind === kind) return;
  modal.dataset.kind = kind;
  if (!modal.open) modal.showModal();
  // When one kind leads to another, the pressed button is gone, and nothing else tells a screen reader.
  modal.querySelector("#dialog-title").focus();
}

function content({ title, body }, model, actions) {
  return html`<div class="panel">
    <header class="panel-heading">
      <h2 id="dialog-title" tabindex="-1">${title(model.page)}</h2>
      ${iconButton("close", "x", words.close, actions.closeDialog)}
    </header>
    ${body(model, actions)}
  </div>`;
}
