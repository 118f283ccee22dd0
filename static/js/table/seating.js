// Who sits where at a table of three or four, before it deals. Partners share a column.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { iconButton } from "./controls.js";
import { avatar, hasTeams, isAway, marks, nameOf, teamMark } from "./seats.js";
import { words } from "./words.js";

export function seating({ state }, { send }) {
  const me = state.seats[state.seat];
  const managesBots = Boolean(me?.host) && state.mode === "free";
  const addBot = (seat) => send({ type: "add_bot", level: document.getElementById("bot-level").value, seat });

  const place = (player, seat) => {
    const mayTake = me && seat !== state.seat && (!player || player.bot || (me.host && state.host_starts));
    const name = nameOf(player);
    const take = () => send({ type: "change_seat", seat });
    const removeBot = () => send({ type: "remove_bot", seat });
    return html`<li data-chair=${seat} ?data-mine=${seat === state.seat} ?data-vacant=${!player}>
      ${avatar(player)} <bdi>${name}</bdi>
      <span class="place-actions">
        ${seat === state.seat ? html`<span class="tag">${words.you}</span>` : nothing}
        ${player && (!player.bot || !me?.host) && seat !== state.seat ? marks(player, isAway(player)) : nothing}
        ${mayTake && !player ? html`<button type="button" class="button" data-action="sit" @click=${take}>${words.sitHere}</button>` : nothing}
        ${mayTake && player ? seatButton("swap", "arrow-left-right", words.swapWith(name), take) : nothing}
        ${managesBots && !player ? seatButton("add-bot", "bot", words.addBot, () => addBot(seat)) : nothing}
        ${managesBots && player?.bot ? seatButton("remove-bot", "x", words.removeBot, removeBot) : nothing}
      </span>
    </li>`;
  };

  const team = (side) => html`<span>${teamMark(state, side)}${words.team(side + 1)}</span>`;
  return html`<div class="seating">
    ${hasTeams(state) ? html`<p class="teams" aria-hidden="true">${[0, 1].map(team)}</p>` : nothing}
    <ol aria-label=${words.seats}>${state.seats.map(place)}</ol>
    ${managesBots && state.seats.includes(null) ? botChooser(() => addBot(null)) : nothing}
  </div>`;
}

const seatButton = (action, icon, label, onClick) => iconButton(action, icon, label, onClick, "");

function botChooser(onFill) {
  const option = ([level, name]) =>
    html`<option value=${level} ?selected=${level === "medium"}>${name}</option>`;
  return html`<p class="bot-chooser">
    <select id="bot-level" aria-label=${words.botLevel}>${Object.entries(words.levels).map(option)}</select>
    <button type="button" class="button small" data-action="fill" @click=${onFill}>${words.fillWithBots}</button>
  </p>`;
}
