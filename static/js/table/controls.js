// The small controls that a table, a replay and their dialogs are built from.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isMuted } from "./sound.js";
import { words } from "./words.js";

export const icon = (name) => html`<span class="icon icon-${name}"></span>`;

export const iconButton = (action, iconName, label, onClick, kind = "quiet icon-button") =>
  html`<button type="button" class="button ${kind}" data-action=${action} aria-label=${label} title=${label}
    @click=${onClick}>${icon(iconName)}</button>`;

export const menuItem = (action, iconName, label, onClick) =>
  html`<button type="button" data-action=${action} @click=${onClick}>${icon(iconName)}${label}</button>`;

/** Nothing, on a page that has no such address. */
export const menuLink = (url, iconName, label, { download = false } = {}) =>
  url ? html`<a href=${url} ?download=${download}>${icon(iconName)}${label}</a>` : nothing;

export const soundItem = (onToggle) =>
  isMuted()
    ? menuItem("sound", "volume-x", words.soundOff, onToggle)
    : menuItem("sound", "volume-2", words.soundOn, onToggle);
