// The board of a page that extends learn/study.html.

import { Notices } from "../table/notices.js";
import { playSound, unlockSoundOnGesture } from "../table/sound.js";

/** Returns the game's board module, its board, and `announce`. `table` overrides what the board may call. */
export async function openStudy(table = {}) {
  const root = document.getElementById("table");
  const notices = new Notices(document.getElementById("announcements"));
  const announce = (text) => notices.announce(text);
  const game = await import(root.dataset.boardModule);
  unlockSoundOnGesture();
  const calls = { play: () => {}, announce, notify: announce, sound: playSound, ...table };
  return { game, board: game.createBoard(root.querySelector(".board"), calls), announce };
}
