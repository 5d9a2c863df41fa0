// The service worker, which serves one whole version of the game with no network.
// web/build puts two constants above this: VERSION, and FILES, which has each file's hash.

// Several copies of the game may share a host, each in its own folder.
const PREFIX = `ten-rounds ${registration.scope} `;
const CACHE = PREFIX + VERSION;

// If any file is missing or of another version, nothing is kept, and the browser tries again later.
addEventListener("install", (event) => {
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// From a page that has yet to start. Any other tab may be in the middle of a run.
addEventListener("message", (event) => {
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((tabs) => {
    const own = tabs.filter((tab) => tab.url.startsWith(registration.scope));
    if (own.length > 1) event.source.postMessage("not now");
    else skipWaiting();
  }));
});

addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const kept = caches.match(address === registration.scope ? "index.html" : address, { cacheName: CACHE });
  // A host may have redirected index.html to its folder, and a browser refuses such an answer for a page.
  const plain = (answer) => (answer?.redirected ? new Response(answer.body, answer) : answer);
  event.respondWith(kept.then((answer) => plain(answer) ?? fetch(event.request)));
});
