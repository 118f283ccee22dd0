// The panel between hands and at the end of the match.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { afterword, earnings } from "./earnings.js";
import { avatar, isAway, nameOf } from "./seats.js";
import { awaited } from "./waiting-room.js";
import { words } from "./words.js";

export function outcomePanel(model, actions) {
  const { state, folded } = model;
  const over = state.status === "over";
  // After a resignation between hands, the hand before it is not what ended the match.
  const result = over && state.reason !== "played" ? null : model.result;
  const foldLabel = folded ? words.showResult : words.showTable;
  return html`<section class="panel outcome" ?data-folded=${folded}
    ?data-won=${state.winners.includes(state.seat)} aria-labelledby="outcome-title">
    <header class="panel-heading">
      <h1 id="outcome-title">${over ? verdict(state) : result?.title}</h1>
      <button type="button" class="button quiet icon-button fold" data-action="fold" aria-expanded=${!folded}
        aria-label=${foldLabel} title=${foldLabel} @click=${actions.fold}>
        <span class="icon icon-chevron-down"></span>
      </button>
    </header>
    <div class="outcome-body" ?hidden=${folded}>
      ${over ? finalScore(state) : nothing}
      ${over && result ? html`<h2>${result.title}</h2>` : nothing} ${result?.body}
    </div>
    <footer>${over ? afterMatch(model, actions) : beforeDeal(model, actions)}</footer>
  </section>`;
}

export function verdict({ reason, winners, seat, seats }) {
  if (reason === "annulled") return words.annulled;
  if (winners.length === 0) return words.drawn;
  if (seat === null) return words.winners(winners.map((won) => nameOf(seats[won])));
  return winners.includes(seat) ? words.youWon : words.youLost;
}

function finalScore(state) {
  const side = (player, seat) => html`<p ?data-winner=${state.winners.includes(seat)}>
    ${avatar(player)} <b>${state.scores[seat]}</b> <bdi>${nameOf(player)}</bdi>
    ${earnings(player, state.stake)}
  </p>`;
  const reason = reasonOf(state);
  return html`<div class="final-score">${state.seats.map(side)}</div>
    ${reason ? html`<p class="reason">${reason}</p>` : nothing}`;
}

function reasonOf({ reason, winners, seat, seats }) {
  const loser = seats.findIndex((_, other) => !winners.includes(other));
  const name = nameOf(seats[loser]);
  if (reason === "resigned") return loser === seat ? words.youResigned : words.resigned(name);
  if (reason === "timeout") return loser === seat ? words.youTimedOut : words.timedOut(name);
  return null;
}

function beforeDeal({ state, elapsed, ready }, actions) {
  const seconds = state.wait_ms === null ? null : Math.max(0, Math.ceil((state.wait_ms - elapsed) / 1000));
  const countdown = seconds === null ? nothing : html`<span class="countdown" role="timer">${seconds}</span>`;
  if (state.seat === null || ready)
    return html`<p class="awaited">${awaited(state) ?? words.dealing} ${countdown}</p>`;
  return html`<button type="button" class="button primary wide" data-action="continue" @click=${actions.proceed}>
    ${words.continue} ${countdown}
  </button>`;
}

function afterMatch(model, actions) {
  const { state, page } = model;
  const mayPlayOn = state.seat !== null && !state.next && state.reason !== "annulled";
  const newOpponent = html`<button class="button" form="act" formaction=${page.playNowUrl}>${words.newOpponent}</button>`;
  const scoreSheet = html`<button type="button" class="button" data-action="score-sheet"
    @click=${actions.openScoreSheet}>${words.scoreSheet}</button>`;
  return html`${afterword(model)} ${mayPlayOn ? rematch(model, actions) : onlooking(model)}
    ${mayPlayOn && state.origin === "quick_play" ? newOpponent : scoreSheet}
    <a class="button" href=${page.homeUrl}>${words.home}</a>`;
}

function onlooking({ state, nextUrl }) {
  if (!state.next) return html`<p class="awaited">${words.alreadyOver}</p>`;
  return html`<a class="button primary wide" data-action="next" href=${nextUrl}>${words.goToRematch}</a>`;
}

function rematch({ state, connection }, { send }) {
  const hasOffered = (player) => player.offers.includes("rematch");
  const others = state.seats.filter((_, seat) => seat !== state.seat);
  const decline = (label) => html`<button type="button" class="button quiet" data-action="decline"
    @click=${() => send({ type: "decline", what: "rematch" })}>${label}</button>`;
  if (hasOffered(state.seats[state.seat])) {
    const absent = others.find(isAway);
    const text = absent ? words.hasLeft(nameOf(absent)) : words.rematchOffered;
    return html`<p class="awaited">${text} ${decline(words.cancel)}</p>`;
  }
  const offerer = others.find((player) => !player.bot && hasOffered(player));
  return html`${offerer ? html`<p class="awaited">${words.wantsRematch(nameOf(offerer))} ${decline(words.decline)}</p>` : nothing}
    <button type="button" class="button primary wide" data-action="rematch" ?disabled=${connection !== "open"}
      @click=${() => send({ type: "offer", what: "rematch" })}>
      <span class="icon icon-rotate-ccw"></span>${state.rematch_mode === "coins" ? words.rematchFor(state.stake) : words.rematch}
    </button>`;
}
