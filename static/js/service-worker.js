// Keeps the offline page and nothing else. Every real page comes from the network, so none is ever stale
// or someone else's. /sw.js sets `self.kept` and then loads this file.

const { pages, files } = self.kept;
const CACHE = "offline";
const urls = [...Object.values(pages), ...files];

self.addEventListener("install", (event) => {
  const keep = (cache) => cache.addAll(urls.map((url) => new Request(url, { credentials: "omit" })));
  event.waitUntil(
    caches
      .open(CACHE)
      .then(keep)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  // With preloading, a page does not wait for this worker to wake.
  event.waitUntil(
    Promise.all([forgetOldFiles(), self.registration.navigationPreload?.enable(), clients.claim()]),
  );
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(pageFor(event));
  else if (files.includes(new URL(request.url).pathname)) {
    event.respondWith(fetch(request).catch(() => kept(request)));
  }
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data.url));
});

const kept = (request) => caches.match(request, { ignoreVary: true });

async function pageFor({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    const languages = [new URL(request.url).pathname.split("/")[1], navigator.language.slice(0, 2), "en"];
    return kept(pages[languages.find((language) => Object.hasOwn(pages, language))]);
  }
}

async function forgetOldFiles() {
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter((request) => !urls.includes(new URL(request.url).pathname));
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function bringForward(url) {
  const open = (await clients.matchAll({ type: "window" })).find((client) => client.url === url);
  await (open ? open.focus() : clients.openWindow(url));
}
