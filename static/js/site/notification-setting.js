import { canNotify, notifies, toggleNotifications } from "../attention.js";

/** The choice belongs to this browser, so it takes effect at once and is no part of the form. */
export function offerNotifications() {
  const setting = document.querySelector("[data-notifications]");
  if (!setting || !canNotify) return;
  const [box, status] = [setting.querySelector("input"), setting.querySelector("[role=status]")];
  setting.hidden = false;
  box.checked = notifies();
  box.addEventListener("change", async () => {
    status.textContent = (await toggleNotifications()) ? "" : status.dataset.refused;
    box.checked = notifies();
  });
}
