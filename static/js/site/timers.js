// Times arrive as milliseconds from now, so that a phone's wrong clock does not matter.

import { minutesAndSeconds } from "../table/clock.js";

const TICK_MS = 250;

const TIMERS = {
  "[data-left-ms]": (element, passed) => {
    const left = element.dataset.leftMs - passed;
    const countdown = element.querySelector("[data-countdown]");
    if (left <= 0) element.remove();
    else if (countdown) countdown.textContent = minutesAndSeconds(left);
  },
  "[data-elapsed-ms]": (element, passed) => {
    element.textContent = minutesAndSeconds(Number(element.dataset.elapsedMs) + passed);
  },
  "[data-show-in-ms]": (element, passed) => {
    element.hidden = passed < element.dataset.showInMs;
  },
};

export function runTimers(part) {
  const began = Date.now();
  for (const [selector, update] of Object.entries(TIMERS)) {
    for (const element of part.querySelectorAll(selector)) {
      const tick = () => {
        update(element, Date.now() - began);
        if (element.isConnected) setTimeout(tick, TICK_MS);
      };
      tick();
    }
  }
}
