// localStorage may be full, forbidden or hold nonsense. None of that may stop a match.

export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`ezo.${key}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`ezo.${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts only as long as the page.
  }
}
