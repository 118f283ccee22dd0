const RESEND_ALLOWED_AFTER_MS = 4000;

/** A second tap on a slow connection must not open a second table. */
export function submitOnce() {
  const sent = new Set();
  document.addEventListener("submit", (event) => {
    const button = event.submitter ?? event.target;
    if (sent.has(button)) {
      event.preventDefault();
      return;
    }
    sent.add(button);
    setTimeout(() => sent.delete(button), RESEND_ALLOWED_AFTER_MS);
  });
  window.addEventListener("pageshow", () => sent.clear());
}

/** A name typed into a `data-remember` field survives a switch of language, which reloads the page. */
export function rememberTypedText() {
  for (const field of document.querySelectorAll("[data-remember]")) {
    const key = `ezo.typed.${field.name}`;
    try {
      const drafts = window.sessionStorage;
      // On a slow connection, it may have been typed before this script arrived.
      if (field.value !== field.defaultValue) drafts.setItem(key, field.value);
      field.value ||= drafts.getItem(key) ?? "";
      field.addEventListener("input", () => drafts.setItem(key, field.value));
    } catch {
      // Some in-app browsers forbid storage; the form works without it.
    }
  }
}
