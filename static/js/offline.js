// The offline page stands at the address that was asked for, so reloading it carries on.

const RETRY_MS = 3_000;
const { offlineUrl } = document.querySelector("main").dataset;

const carryOn = () => (location.pathname === offlineUrl ? location.replace("/") : location.reload());

async function carryOnIfReachable() {
  if (document.hidden) return;
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) carryOn();
}

document.querySelector("button").addEventListener("click", carryOn);
document.addEventListener("visibilitychange", carryOnIfReachable);
window.addEventListener("online", carryOnIfReachable);
setInterval(carryOnIfReachable, RETRY_MS);
