import { fill, gettext } from "../i18n.js";

export const words = {
  // Translators: the pile that tiles are drawn from.
  bazari: gettext("Bazari"),
  sumOfEnds: gettext("Sum of the ends"),
  // Translators: the hand is blocked: nobody can play.
  riba: gettext("Riba: nobody can play"),
  roundedUp: gettext("The pips left, rounded up to a multiple of five"),
  heavierHand: gettext("The heavier hand's pips, rounded up to a multiple of five"),
  loneBlank: gettext("A lone 0-0 is worth 10"),
  levelPips: gettext("Equal pips: nobody is paid"),
  playsOn: gettext("The target is reached, but the hand is played to its end."),
  // Translators: points scored while laying tiles, before the hand's end was paid.
  inPlay: (points) => fill(gettext("In play: %(points)s"), { points }),
  unscoredOpening: (tile, sum) =>
    fill(gettext("%(tile)s makes %(sum)s but scores nothing: only 5-5 scores as the opening tile."), {
      tile,
      sum,
    }),
};
