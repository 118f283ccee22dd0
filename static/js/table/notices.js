import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { minutesAndSeconds, timeLeft } from "./clock.js";
import { isAway, nameOf } from "./seats.js";
import { words } from "./words.js";

const NOTICE_MS = 6_000;
const SPOKEN_LINES_KEPT = 8;

/** Passing remarks: shown over the felt for a few seconds, or only spoken to a screen reader. */
export class Notices {
  #liveRegion;
  #latest = null;

  constructor(liveRegion) {
    this.#liveRegion = liveRegion;
    // A remark may cover tiles, so it gives way to any touch.
    document.addEventListener("pointerdown", () => {
      this.#latest = null;
    });
  }

  get current() {
    return this.#latest && performance.now() < this.#latest.until ? this.#latest.text : null;
  }

  notify(text) {
    this.#latest = { text, until: performance.now() + NOTICE_MS };
    this.announce(text);
  }

  announce(text) {
    this.#liveRegion.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.#liveRegion.childElementCount > SPOKEN_LINES_KEPT) this.#liveRegion.firstElementChild.remove();
  }
}

/** The one thing most worth saying now: trouble with the connection, a remark, or an absent player. */
export function banner({ state, elapsed, connection, remark }) {
  if (connection === "closed") {
    const reload = html`<button type="button" class="button" @click=${() => location.reload()}>${words.reload}</button>`;
    return strip("trouble", "wifi-off", words.disconnected, reload);
  }
  if (connection !== "open") return strip("trouble", "wifi-off", words[connection]);
  if (remark) return strip("remark", "info", remark);
  const mover = state.to_move;
  if (mover === null || mover === state.seat || !isAway(state.seats[mover])) return nothing;
  const time = timeLeft(state, mover, elapsed);
  const name = nameOf(state.seats[mover]);
  return time ? strip("absence", "clock", words.awayUntil(name, minutesAndSeconds(time.total))) : nothing;
}

function strip(kind, icon, text, action = nothing) {
  return html`<p class="banner" data-kind=${kind}><span class="icon icon-${icon}"></span>${text}${action}</p>`;
}
