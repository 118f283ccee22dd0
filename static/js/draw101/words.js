import { gettext, pgettext } from "../i18n.js";

export const words = {
  pile: pgettext("tiles to draw from", "Pile"),
  // Translators: the dots on all the tiles in the player's hand, added up.
  yourPips: gettext("Pips in your hand"),
  blocked: gettext("Blocked: nobody can play"),
  pipsLeft: gettext("All the pips left unplayed"),
  othersLessOwn: gettext("The lightest hand wins the other pips, less its own"),
  sharedLightest: gettext("A tie for the lightest hand: nobody scores"),
  deadChain: gettext("No tile can fit any more, but the next player must still draw the whole pile."),
};
