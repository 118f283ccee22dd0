// localStorage may be full, forbidden or hold nonsense. None of that may stop a match.

/** What could not be stored lasts as long as the page. */
const unstored = new Map();

export function recall(key, fallback) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`ezo.${key}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`ezo.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
