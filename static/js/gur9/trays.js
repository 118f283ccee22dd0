import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { stone } from "./diagram.js";
import { words } from "./words.js";

/** A player's colour, the stones they have still to place, and those they have taken. */
export function tray(side, { view, seat, names, toMove }, picture, canPlace) {
  const [inHand, taken] = [picture.inHand[side], picture.lost[1 - side]];
  const row = (count, draw) => Array.from({ length: count }, draw);
  const own = () =>
    html`<span class=${canPlace ? "slot held" : "slot"} data-tile="hand">${stone(side)}</span>`;
  const prisoner = () => html`<span class="slot">${stone(1 - side)}</span>`;
  const count = (label, number) => html`<span class="tray-count">${label} <b>${number}</b></span>`;
  const flying = html`<span class="tray-flying"><span class="icon icon-feather"></span>${words.flying}</span>`;
  return html`<div class="tray" data-tray=${side} ?data-near=${side === (seat ?? 0)} ?data-to-move=${side === toMove}>
    <p class="tray-owner">
      <span role="img" aria-label=${words.colours[side]}>${stone(side)}</span>
      <bdi>${names[side]}</bdi>
    </p>
    <p class="tray-counts">
      ${inHand ? count(words.inHand, inHand) : nothing} ${taken ? count(words.taken, taken) : nothing}
    </p>
    <div class="trough" ?data-live=${canPlace}>
      <span class="in-hand">${row(inHand, own)}</span>
      ${view.flying[side] ? flying : nothing}
      <span class="prisoners">${row(taken, prisoner)}</span>
    </div>
  </div>`;
}
