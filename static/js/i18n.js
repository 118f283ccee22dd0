// Django's catalogue is a classic script, loaded before any module, that defines these globals.
export const { gettext, ngettext, pgettext } = window;

/** Fills a translated text's %(name)s placeholders. */
export const fill = (text, values) => window.interpolate(text, values, true);

/** What <bdi> does, for plain text: a right-to-left name cannot reorder the sentence around it. */
export const isolated = (name) => `\u2068${name}\u2069`;

/** Fills a text that has a player's %(name)s in it. */
export const about = (name, text, values = {}) => fill(text, { name: isolated(name), ...values });

const LONGEST_NAME_IN_A_PROMPT = 14;

/** For a line that cannot wrap, where a long name would push the verb out of sight. */
export function shortened(name) {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME_IN_A_PROMPT) return name;
  return `${letters
    .slice(0, LONGEST_NAME_IN_A_PROMPT - 2)
    .join("")
    .trimEnd()}…`;
}
