import { copy } from "../table/sharing.js";

document.querySelector("[data-action=copy]").addEventListener("click", async () => {
  const status = document.querySelector("[data-copied]");
  if (await copy(document.getElementById("carry-on-link"))) status.textContent = status.dataset.copied;
});
