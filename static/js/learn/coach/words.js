import { fill, gettext, ngettext, pgettext } from "../../i18n.js";

export const words = {
  working: gettext("The coach is going through your choices, seeing only what you could see."),
  progress: (weighed, choices) => fill(gettext("Weighed: %(weighed)s of %(choices)s"), { weighed, choices }),
  resting: gettext("The coach could not finish. What it has done is saved."),
  noChoices: gettext("Every move you made was forced, so there is nothing to weigh."),
  clean: gettext("No clear mistakes"),
  cleanDetail: (count) =>
    fill(
      ngettext(
        "The coach weighed %(count)s choice and found nothing clearly better. Nicely done.",
        "The coach weighed %(count)s choices and found nothing clearly better. Nicely done.",
        count,
      ),
      { count },
    ),
  tally: (choices, mistakes) =>
    fill(gettext("Choices: %(choices)s · clear mistakes: %(mistakes)s"), { choices, mistakes }),
  cost: (count) =>
    fill(ngettext("Cost: about %(count)s point", "Cost: about %(count)s points", count), { count }),
  // Translators: A label over the move made, beside "Better". It must not read as "Your turn".
  played: gettext("You played"),
  // Translators: a label over the move that the coach prefers.
  better: pgettext("coach", "Better"),
  showAfter: gettext("Show the table after this move"),
  noReason: gettext("No one thing explains it: the other move does better over the next few turns."),
  // Translators: A button: choose this one move again.
  retry: gettext("Try it again"),
  previous: gettext("Previous mistake"),
  next: gettext("Next mistake"),
  yourMove: gettext("What would you play now?"),
  howToRetry: gettext("Lay a tile on the table, and the coach will judge it."),
  showAnswer: gettext("Show the answer"),
  sameAgain: gettext("That is what you played"),
  grades: {
    best: gettext("That is the best move"),
    close: gettext("That will do too"),
    worse: gettext("There is a better move"),
  },
  gradeDetails: {
    best: gettext("The coach would play the same."),
    close: gettext("The coach cannot be sure that its own choice is any better."),
  },
};
