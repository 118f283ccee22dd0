import { about, gettext, pgettext } from "../i18n.js";

export const words = {
  checking: gettext("Checking the deal…"),
  unchecked: gettext("The deal could not be checked just now"),
  uncheckedMeans: gettext("The connection dropped. Reload the page to check it."),

  verified: gettext("Deal verified by your browser"),
  // Translators: a "cut" is a random text from the player's browser that changes the order, like cutting a pack.
  verifiedMeans: gettext(
    "The server committed to its secret before your browser sent a random cut, and you got exactly what the two produce. So it could not steer this deal without another player's help. It still knew every hand.",
  ),
  cutUnused: gettext("Your cut was not used in this deal"),
  cutUnusedMeans: gettext(
    "The deal was made before your cut arrived. It follows from the secret that the server committed to, but this does not prove that nobody steered it.",
  ),
  otherCutMeans: gettext(
    "Your seat's cut is not the one that this browser chose. That is as it should be only if you had this table open in another browser too. Nothing is proved here.",
  ),
  promisedAgain: gettext("This deal could not be verified"),
  promisedAgainMeans: gettext(
    "The server committed to a new secret after this browser had seen an earlier one. It does so when a player leaves before the first deal, but then nothing is proved.",
  ),
  unwitnessed: gettext("This browser did not witness the deal"),
  unwitnessedMeans: gettext(
    "Only the browser that a player used at the time saw the fingerprint of the server's secret and made a cut. Only there can the deal be verified.",
  ),
  consistent: gettext("The deal follows from its secret and cuts"),
  consistentMeans: gettext(
    "Anyone can write a file that does. To verify a deal, open the match's own replay in the browser that played it.",
  ),
  unproven: gettext("This deal comes with no proof"),
  unprovenMeans: gettext("The record has no secret and cuts for this hand, so there is nothing to check."),

  failed: gettext("The deal failed its check!"),
  unrevealed: gettext("The server did not reveal a valid secret and cuts."),
  otherSecret: gettext("The revealed secret is not the one that the server committed to before the deal."),
  otherPieces: gettext("What was dealt is not what the revealed secret and cuts produce."),
  botCut: gettext("A bot's seat has a cut, which only the server could have chosen."),
  keepEvidence: gettext("This should never happen. Keep a screenshot and the match record."),

  figures: gettext("The figures"),
  commitmentSeen: gettext("Fingerprint seen before the deal"),
  secret: pgettext("of a deal", "Revealed secret"),
  secretsHash: gettext("SHA-256 of the secret"),
  ownCut: gettext("This browser's cut"),
  cutOf: (name) => about(name, gettext("Cut: %(name)s")),
  due: gettext("What they deal to your seat"),
  order: gettext("The order that they produce"),
  howItWorks: gettext("How the fair deal works"),
};
