/** Shows the chosen game's own options, and marks the form `data-many` while they seat more than two. */
export function followChosenGame() {
  const form = document.querySelector("[data-game-part]")?.closest("form");
  if (!form) return;
  const templateOf = (game, part) => form.querySelector(`template[data-for="${game} ${part}"]`);

  const follow = () => {
    const game = form.elements.game.value;
    if (!game) return;
    for (const part of form.querySelectorAll(`[data-game-part]:not([data-game="${game}"])`)) {
      // The part that goes is kept, so that its choices are still there if the player comes back.
      templateOf(part.dataset.game, part.dataset.gamePart).content.replaceChildren(...part.childNodes);
      part.append(templateOf(game, part.dataset.gamePart).content);
      part.dataset.game = game;
    }
    const chosen = new FormData(form);
    const isChosen = (variant) =>
      Object.entries(variant).every(([name, value]) => chosen.get(name) === value);
    form.toggleAttribute("data-many", JSON.parse(templateOf(game, "options").dataset.larger).some(isChosen));
  };
  form.addEventListener("change", follow);
  window.addEventListener("pageshow", follow);
}
