// Django's catalogue is a classic script, loaded before any module, that defines these globals.
export const { gettext, ngettext, pgettext } = window;

/** Fills a translated text's %(name)s placeholders. */
export const fill = (text, values) => window.interpolate(text, values, true);

/** What <bdi> does, for plain text: a right-to-left name cannot reorder the sentence around it. */
export const isolated = (name) => `\u2068${name}\u2069`;
