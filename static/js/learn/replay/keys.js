import { hasModifier } from "../../table/keys.js";

const ACTIONS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  "Shift+ArrowLeft": "previousHand",
  "Shift+ArrowRight": "nextHand",
  PageUp: "previousHand",
  PageDown: "nextHand",
  Home: "toStart",
  End: "toEnd",
  " ": "togglePlay",
};

/** The keys work wherever the focus is, unless what has it needs them. */
export function enableKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const { key, shiftKey, target } = event;
    const action = ACTIONS[shiftKey ? `Shift+${key}` : key];
    const isTaken = target.closest(key === " " ? "dialog, button, a, summary" : "dialog");
    if (!action || hasModifier(event) || isTaken || event.defaultPrevented) return;
    event.preventDefault();
    actions[action]();
  });
}
