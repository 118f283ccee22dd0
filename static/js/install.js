// After the page has loaded, so that the worker's own fetches do not slow it. A browser may refuse; all still works.
window.addEventListener("load", () => navigator.serviceWorker?.register("/sw.js").catch(() => {}));
