// Starts the table page. The page names the game's board module, which exports:
//
// createBoard(element, table)  Returns { show(scene) }.
//     table is { play(move), announce(text), notify(text), sound(name, delayMs) }.
//     scene is { view, seat, toMove, legal, pending, names }; pending is an unacknowledged move, or null.
// standing(view)               Returns { hand, target, scores }; target is null in a game that has none.
// handResult(view, players)    Returns { title, body } for a finished hand, else null.
//     players is { names, seat }, and body is anything that lit-html renders.

import { Shell } from "./shell.js";
import { unlockSoundOnGesture } from "./sound.js";

const root = document.getElementById("table");
const firstState = JSON.parse(document.getElementById("first-state").textContent);

unlockSoundOnGesture();
new Shell(root, firstState, await import(root.dataset.boardModule));
