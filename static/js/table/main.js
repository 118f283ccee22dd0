// Starts the table page. docs/adding-a-game.md says what the game's board module exports.

import { Shell } from "./shell.js";
import { unlockSoundOnGesture } from "./sound.js";

const root = document.getElementById("table");
const firstState = JSON.parse(document.getElementById("first-state").textContent);

unlockSoundOnGesture();
new Shell(root, firstState, await import(root.dataset.boardModule));
