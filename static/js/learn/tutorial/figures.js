import { html } from "../../../vendor/lit-html/lit-html.js";

/** A number, a tile, a score or an addition, with any Georgian ending that a hyphen joins to it. */
const FIGURE = /(\d(?:[\d\u00a0+=:–-]*\d)?(?:-\p{L}+)?)/u;

export const withBoldFigures = (text) =>
  text.split(FIGURE).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
