// The ways on from a finished match: a rematch, a look back, or home.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { afterword } from "./earnings.js";
import { isAway, isPlaying, nameOf, offers } from "./seats.js";
import { words } from "./words.js";

export function afterMatch(model, actions) {
  const { state, page } = model;
  const seated = state.seat !== null;
  const mayPlayOn = seated && !state.next && state.reason !== "annulled";
  const newOpponent = html`<button class="button wide" form="act" formaction=${page.playNowUrl}>${words.newOpponent}</button>`;
  const link = (action, url, label) => html`<a class="button" data-action=${action} href=${url}>${label}</a>`;
  return html`${afterword(model)} ${mayPlayOn ? rematch(model, actions) : onlooking(model)}
    ${mayPlayOn && state.origin === "quick_play" ? newOpponent : nothing}
    ${seated && page.reviewUrl ? link("review", page.reviewUrl, words.review) : nothing}
    ${link("replay", page.replayUrl, words.replay)} ${link("home", page.homeUrl, words.home)}`;
}

function onlooking({ state, nextUrl }) {
  if (!state.next) return html`<p class="awaited">${words.alreadyOver}</p>`;
  return html`<a class="button primary wide" data-action="next" href=${nextUrl}>${words.goToRematch}</a>`;
}

const hasOffered = (player) => offers(player, "rematch");

function rematch({ state, connection }, { send }) {
  const isGroup = state.seats.length > 2;
  const others = state.seats.filter((player, seat) => seat !== state.seat && isPlaying(player));
  const decline = (label) => html`<button type="button" class="button quiet" data-action="decline"
    @click=${() => send({ type: "decline", what: "rematch" })}>${label}</button>`;
  const offer = (label, terms) => html`<button type="button" class="button primary wide" data-action="rematch"
    ?disabled=${connection !== "open"} @click=${() => send({ type: "offer", what: "rematch", ...terms })}>
    <span class="icon icon-rotate-ccw"></span>${label}
  </button>`;
  if (hasOffered(state.seats[state.seat])) {
    const awaited = others.filter((player) => !hasOffered(player));
    return html`<p class="awaited">${awaitedText(awaited, isGroup)} ${decline(words.cancel)}</p>
      ${isGroup && awaited.every(isAway) ? offer(words.goOnWithout, { without_absent: true }) : nothing}`;
  }
  const offerers = others.filter(hasOffered).map(nameOf);
  const wish = isGroup ? words.stayingOn(offerers) : words.wantsRematch(offerers[0]);
  const free = isGroup ? words.playAgain : words.rematch;
  return html`${offerers.length ? html`<p class="awaited">${wish} ${isGroup ? nothing : decline(words.decline)}</p>` : nothing}
    ${offer(state.rematch_mode === "coins" ? words.rematchFor(state.stake) : free)}`;
}

function awaitedText(awaited, isGroup) {
  if (isGroup) return words.waitingFor(awaited.map(nameOf));
  return awaited.some(isAway) ? words.hasLeft(nameOf(awaited[0])) : words.rematchOffered;
}
