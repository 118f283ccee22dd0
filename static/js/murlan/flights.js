// Cards on their way from where they were in the scene before.

import { glide, poseOf } from "../table/motion.js";

const DEALING_STAGGER_MS = 35;
const PLAY_STAGGER_MS = 25;

/** Where each face-up card is, by its name. */
export function posesOf(root) {
  const cards = root.querySelectorAll(".middle [data-card], .fan [data-card]");
  return new Map([...cards].map((card) => [card.dataset.card, { card, pose: poseOf(card) }]));
}

export function dealOut(root) {
  const from = { ...poseOf(root.querySelector(".middle")), unit: 1 };
  for (const [index, card] of root.querySelectorAll(".fan .playing-card").entries()) {
    glide(card, from, poseOf(card), index * DEALING_STAGGER_MS);
  }
  flyFromSeat(root, root.querySelector("[data-step=taken]"));
}

/** A card that is new on the table comes from its old place or, if it was face down, from `seat`. */
export function moveCards(root, before, seat) {
  const cards = root.querySelectorAll(
    ".trick [data-card], .last-move [data-card], [data-step=given] [data-card]",
  );
  let arrivals = 0;
  for (const card of cards) {
    const was = before.get(card.dataset.card);
    if (was?.card === card) continue;
    const from = was?.pose ?? (card.closest(".middle") && poseAt(root, seat));
    if (from) glide(card, from, poseOf(card), was ? 0 : arrivals++ * PLAY_STAGGER_MS);
  }
}

function flyFromSeat(root, step) {
  const card = step?.querySelector(".playing-card");
  if (card) glide(card, poseAt(root, step.dataset.giver), poseOf(card));
}

const poseAt = (root, seat) =>
  poseOf(root.querySelector(`[data-seat="${seat}"] .rival-cards`) ?? root.querySelector(".near-cards"));
