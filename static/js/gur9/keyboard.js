import { onBoardKey } from "../table/keys.js";
import { pointBeyond } from "./points.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Arrows go from point to point; Enter and Space are the button's own. While no point has the focus, an arrow
 * goes to `entrance()`, unless that is null: a replay has its own use for arrows.
 */
export function enableKeyboard(root, { entrance, onFocus, onEscape }) {
  const onKey = (event, focused) => {
    const point = focused.dataset.tile;
    if (event.key === "Escape") onEscape();
    const next = ARROWS[event.key] && (point ? pointBeyond(point, ARROWS[event.key]) : entrance());
    if (!next) return;
    onFocus(next);
    event.preventDefault();
    event.stopPropagation();
  };
  onBoardKey(root, onKey, { capture: true });
}
