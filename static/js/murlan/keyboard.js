const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * Arrows, Home and End move among the cards, and Space is a card's own. `onEnter(card)` says whether it
 * used the key; if not, that too picks the card. Letters go by their place, so they work in any layout.
 */
export function enableKeyboard(root, { onFocus, onEnter, onEscape, onHint, onPass }) {
  root.addEventListener("focusin", ({ target }) => target.matches(".fanned") && onFocus(target.dataset.held));

  document.addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    const isInside = root.contains(focused);
    if ((!isInside && focused !== document.body) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") onEscape();
    if (isInside && !event.repeat) ({ KeyH: onHint, KeyP: onPass })[event.code]?.();
    if (event.key === "Enter" && focused.matches(".fanned") && onEnter(focused.dataset.held)) {
      event.preventDefault();
    }
    // A board with no buttons is only being looked at, and its page may want the arrows.
    if (!root.querySelector(".card-controls")) return;
    const cards = [...root.querySelectorAll(".fanned")];
    const next = nextIndex(event.key, cards.indexOf(focused), cards.length);
    if (next === null) return;
    cards.at(next)?.focus();
    event.preventDefault();
  });
}

function nextIndex(key, index, count) {
  if (key === "Home") return 0;
  if (key === "End") return -1;
  if (!(key in ARROWS)) return null;
  return index < 0 ? Math.min(ARROWS[key], 0) : (index + ARROWS[key]) % count;
}
