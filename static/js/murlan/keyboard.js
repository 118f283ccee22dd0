import { nextInRing, onBoardKey } from "../table/keys.js";

/**
 * Arrows, Home and End move among the cards, and Space is a card's own. `onEnter(card)` says whether it
 * used the key; if not, that too picks the card. Letters go by their place, so they work in any layout.
 */
export function enableKeyboard(root, { onFocus, onEnter, onEscape, onFind, onPass }) {
  root.addEventListener("focusin", ({ target }) => target.matches(".fanned") && onFocus(target.dataset.held));

  onBoardKey(root, (event, focused) => {
    // A board with no buttons is only being looked at, and its page may want the arrows.
    if (!root.querySelector(".card-controls")) return;
    if (event.key === "Escape") onEscape();
    if (root.contains(focused) && !event.repeat) ({ KeyF: onFind, KeyP: onPass })[event.code]?.();
    if (event.key === "Enter" && focused.matches(".fanned") && onEnter(focused.dataset.held)) {
      event.preventDefault();
    }
    const cards = [...root.querySelectorAll(".fanned")];
    const next = { Home: cards[0], End: cards.at(-1) }[event.key] ?? nextInRing(cards, focused, event.key);
    if (!next) return;
    next.focus();
    event.preventDefault();
  });
}
