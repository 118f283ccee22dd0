// Table talk: stock phrases and reactions, which travel as codes.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { gettext, pgettext } from "../i18n.js";
import { recall, remember } from "./storage.js";
import { words } from "./words.js";

const SHOWN_MS = 4_000;

const PHRASES = {
  hello: pgettext("table talk", "Hello!"),
  good_luck: pgettext("table talk", "Good luck!"),
  nice_move: pgettext("table talk", "Nice move!"),
  oops: pgettext("table talk", "Oops!"),
  one_moment: pgettext("table talk", "One moment…"),
  thanks: pgettext("table talk", "Thanks!"),
  good_game: pgettext("table talk", "Good game!"),
  bye: pgettext("table talk", "See you!"),
};

const REACTIONS = {
  smile: { emoji: "🙂", name: gettext("Smile") },
  laugh: { emoji: "😄", name: gettext("Laughter") },
  wow: { emoji: "😮", name: gettext("Surprise") },
  think: { emoji: "🤔", name: gettext("Thinking") },
  sad: { emoji: "😢", name: gettext("Sadness") },
  applause: { emoji: "👏", name: gettext("Applause") },
};

/** What each seat has just said. Muting hides the others' talk, on this device, until it is turned off. */
export class Talk {
  muted = recall("talk-muted", false) === true;
  #latest = new Map();

  /** Returns the words to announce, or null if the phrase is not shown. */
  hear({ seat, phrase }, ownSeat) {
    const text = PHRASES[phrase] ?? REACTIONS[phrase]?.name;
    if (!text || (this.muted && seat !== ownSeat)) return null;
    this.#latest.set(seat, { phrase, until: performance.now() + SHOWN_MS });
    return text;
  }

  saidBy(seat) {
    const said = this.#latest.get(seat);
    return said && performance.now() < said.until ? said.phrase : null;
  }

  toggleMuted() {
    this.muted = !this.muted;
    remember("talk-muted", this.muted);
    this.#latest.clear();
  }
}

export const hasCompany = ({ seat, seats }) =>
  seat !== null && seats.some((player, other) => other !== seat && player && !player.bot && !player.stand_in);

export function bubble(phrase) {
  if (!phrase) return nothing;
  return html`<span class="bubble" aria-hidden="true" ?data-reaction=${phrase in REACTIONS}>
    ${PHRASES[phrase] ?? REACTIONS[phrase].emoji}
  </span>`;
}

export function talkChoices({ talk }, actions) {
  const choice = (phrase, face, name = nothing) =>
    html`<button type="button" class="button" data-phrase=${phrase} aria-label=${name}
      @click=${() => actions.say(phrase)}>${face}</button>`;
  return html`<div class="reactions">
      ${Object.entries(REACTIONS).map(([phrase, { emoji, name }]) => choice(phrase, emoji, name))}
    </div>
    <div class="phrases">${Object.entries(PHRASES).map(([phrase, text]) => choice(phrase, text))}</div>
    <button type="button" class="button quiet" data-action="mute-talk" @click=${actions.toggleTalk}>
      ${talk.muted ? words.showTalk : words.hideTalk}
    </button>`;
}
