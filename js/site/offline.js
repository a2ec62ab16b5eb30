// The site's service worker, which keeps every file so that the site works offline.
//
// A new version is fetched whole in the background, and takes over once the old one's tabs are closed.

/// <reference lib="webworker" />

/** The build fills this in. */
const SITE = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host have caches too. */
const PREFIX = `kinkou ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

worker.addEventListener("install", (event) => {
  const requests = SITE.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  const cleared = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  // Some hosts redirect index.html to its folder, so it is kept only under that address.
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
