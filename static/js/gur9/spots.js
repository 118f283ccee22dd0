// The board's points as buttons, each marked with what happened there and what can be done there.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { at } from "./diagram.js";
import { partsOf } from "./points.js";
import { words } from "./words.js";

/** Returns a `spot` for `diagram`. Only the `cursor` is a tab stop: arrows reach the others. */
export function spots({ scene, picture, choices, selected, aimed, cursor, onTap }) {
  const suggested = scene.pending ? [] : Object.values(partsOf(scene.suggested));
  const { turn } = picture;
  const marksOrigin = (move, point) => !selected && choices.any && partsOf(move).from === point;

  return (point, content) => {
    const owner = picture.stones.findIndex((points) => points.includes(point));
    const arrival = choices.arrival(point, selected);
    const offer = offerOn(point, arrival, choices);
    const draws = scene.view.repeating.some((move) => move === arrival || marksOrigin(move, point));
    const label = [
      point,
      owner < 0 ? words.free : owner === scene.seat ? words.ownStone : words.stones[owner],
      picture.mills.some((mill) => mill.includes(point)) && words.inMill,
      point === turn.to && words.lastMoved,
      offer && words[offer],
      draws && words.draws,
      suggested.includes(point) && words.suggested(scene.suggested),
    ];
    return html`<button type="button" class=${offer && owner >= 0 ? "spot held" : "spot"} ${at(point)}
      data-tile=${point} data-offer=${offer ?? nothing} data-past=${pastOf(point, turn) ?? nothing}
      ?data-aimed=${point === aimed} ?data-draws=${draws} ?data-suggested=${suggested.includes(point)}
      ?data-flying=${scene.view.flying[owner]} ?data-pending=${scene.pending && point === turn.to}
      tabindex=${point === cursor ? 0 : -1} aria-label=${label.filter(Boolean).join(", ")}
      aria-pressed=${offer === "movable" || point === selected ? point === selected : nothing}
      @click=${() => onTap(point)}>${content}</button>`;
  };
}

function offerOn(point, arrival, choices) {
  if (arrival) return "playable";
  if (choices.removal(point)) return "takeable";
  return choices.canMove(point) ? "movable" : null;
}

const pastOf = (point, turn) => ["to", "from", "taken"].find((part) => turn[part] === point);
