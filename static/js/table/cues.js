// What to say and sound when one state follows another, whatever the game.

import { verdict } from "./outcome.js";
import { nameOf } from "./seats.js";
import { words } from "./words.js";

const AFTER_THE_LAST_MOVE_MS = 900;

export function cue(previous, state, result, table) {
  const became = (status) => state.status === status && previous.status !== status;
  if (previous.status === "waiting" && became("dealing")) table.sound("arrival");
  if (became("playing")) table.sound("deal");
  if (previous.status === "playing" && result) table.announce(result.title);
  if (became("over")) {
    table.announce(verdict(state));
    table.sound(state.winners.includes(state.seat) ? "won" : "ended", AFTER_THE_LAST_MOVE_MS);
  }
  if (state.seat !== null && state.to_move === state.seat && previous.to_move !== state.seat) {
    table.announce(words.yourTurn);
  }
  if (state.time_added_ms > previous.time_added_ms) table.notify(timeAdded(state));
  if (state.status === "over" && state.seat !== null) cueRematch(previous, state, table);
}

function cueRematch(previous, state, table) {
  const offered = ({ seats }, seat) => seats[seat]?.offers.includes("rematch");
  for (const [seat, player] of state.seats.entries()) {
    if (seat === state.seat || player.bot || offered(previous, seat) || !offered(state, seat)) continue;
    table.announce(words.wantsRematch(nameOf(player)));
    table.sound("arrival");
  }
  if (offered(previous, state.seat) && !offered(state, state.seat) && !state.next) {
    table.notify(words.noRematch);
  }
}

/** What someone who has just opened the page should be told. */
export function greet(state, table) {
  if (state.seat === null && state.status !== "over") table.notify(words.tableIsFull);
  else if (state.time_added_ms > 0) table.notify(timeAdded(state));
}

const timeAdded = (state) => words.timeAdded(Math.round(state.time_added_ms / 1000));
