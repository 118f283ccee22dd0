import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { LOW_TIME_MS, minutesAndSeconds, timeLeft } from "./clock.js";
import { cssVars } from "./css-vars.js";
import { bubble } from "./talk.js";
import { words } from "./words.js";

export function nameOf(player) {
  if (!player) return words.emptySeat;
  return player.bot ? words.botNames[player.bot] : player.name || words.deletedPlayer;
}

export const isAway = (player) => player !== null && !player.bot && !player.online;

export function avatar(player) {
  return html`<span class=${player ? `avatar avatar-${player.avatar}` : "avatar vacant"}></span>`;
}

/** A player's plate: who they are, their clock, and their score against the target. */
export function seatPlate({ state, elapsed, target, talk }, seat) {
  const player = state.seats[seat];
  const time = timeLeft(state, seat, elapsed);
  const score = state.scores[seat];
  const away = isAway(player) && seat !== state.seat && state.status !== "over";
  return html`<div class="seat" data-seat=${seat} ?data-to-move=${state.to_move === seat} ?data-away=${away}
    ?data-hurry=${time?.running && time.total < LOW_TIME_MS} ?data-vacant=${!player}
    ${cssVars({ "time-share": timeShare(time, state.clock), "score-share": target ? score / target : 0 })}>
    <span class="portrait">${avatar(player)} ${bubble(talk.saidBy(seat))}</span>
    <bdi class="seat-name">${nameOf(player)}</bdi>
    <span class="seat-details">${marks(player, away)} ${time ? clockFace(time) : nothing}</span>
    <span class="seat-score" role="img" aria-label=${words.score(score, target)}>
      ${repeat([score], Number, () => html`<b>${score}</b>`)} ${target ? html`<small>/${target}</small>` : nothing}
    </span>
  </div>`;
}

function marks(player, away) {
  if (away) return html`<span class="tag away">${words.away}</span> ${marks(player, false)}`;
  if (player?.bot) return html`<span class="tag">${words.bot}</span>`;
  if (player?.rating) {
    return html`<span class="tag" title=${words.rating}>${player.rating}${player.provisional ? "?" : ""}</span>`;
  }
  return player?.guest ? html`<span class="tag">${words.guest}</span>` : nothing;
}

function clockFace({ turn, reserve, running }) {
  const inReserve = running && turn === 0;
  return html`<span class="clock" role="timer" ?data-in-reserve=${inReserve}>
    <span class="clock-time">${minutesAndSeconds(turn || reserve)}</span>
    ${turn ? html`<small>+${minutesAndSeconds(reserve)}</small>` : nothing}
  </span>`;
}

/** How much of the ring around the avatar is left: it empties once for the turn, once for the reserve. */
function timeShare(time, clock) {
  if (!time) return 1;
  return Math.min(1, time.turn ? time.turn / clock.turn_ms : time.reserve / clock.reserve_ms);
}
