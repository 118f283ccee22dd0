import { LiveSocket } from "../socket.js";

/** An element with `data-live` is refilled with the HTML that the socket at that path sends. */
export function keepFragmentsLive() {
  for (const element of document.querySelectorAll("[data-live]")) {
    new LiveSocket(`${element.dataset.live}?lang=${document.documentElement.lang}`, {
      onFrame: (frame) => frame.type === "fragment" && refill(element, frame.html),
    });
  }
}

function refill(element, html) {
  const next = document.createElement("div");
  next.innerHTML = html;
  if (next.innerHTML.trim() === element.innerHTML.trim()) return;
  const focusedLink = element.contains(document.activeElement) && document.activeElement.href;
  element.replaceChildren(...next.childNodes);
  [...element.querySelectorAll("a")].find((link) => link.href === focusedLink)?.focus();
}
