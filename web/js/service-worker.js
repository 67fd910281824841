// Keeps one whole release of the site in a cache, and serves it from there. See docs/offline.md.
// The site builder puts the definition of RELEASE above this line.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const PAGE = "index.html";

// Caches belong to the origin, which may hold other sites, so each name starts with this site's address.
const CACHE_PREFIX = `queens-lab ${SITE} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));

// Taking over at once lets even the first visit go on without a network.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(SITE)) return;
  const path = address.slice(SITE.length) || PAGE;
  // A path names its release, so a tab still on an old one gets the old files.
  const release = RELEASE.files.includes(path) ? RELEASE.id : /^app-([^/]+)\//.exec(path)?.[1];
  if (release) event.respondWith(serve(event.request, path, release));
});

worker.addEventListener("message", (event) => {
  if (event.data === "which-release") event.ports[0].postMessage(RELEASE.id);
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy());
});

/** Stores every file of the release, or fails and stores none. */
async function fetchRelease() {
  const responses = await Promise.all(RELEASE.files.map(fetchWhole));
  const existed = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(RELEASE.files.map((path, index) => cache.put(SITE + path, responses[index])));
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }
}

/**
 * Fetches a file to its last byte, and checks that it belongs to this release.
 * @param {string} path
 */
async function fetchWhole(path) {
  const folder = `app-${RELEASE.id}/`;
  // Files in the release's folder never change, so those that the page has just fetched are good.
  const response = await fetch(SITE + path, { cache: path.startsWith(folder) ? "default" : "reload" });
  const type = response.headers.get("content-type") ?? "";
  // Some hosts answer for a missing file with a web page, and call that success.
  const missing = !response.ok || (type.startsWith("text/html") && !path.endsWith(".html"));
  if (missing) throw new Error(`${path} is missing from the server`);
  const body = await response.blob();
  if (path === PAGE && !(await body.text()).includes(folder)) {
    throw new Error(`${PAGE} belongs to another release`);
  }
  // A fresh response forgets any redirect, which a browser would refuse to navigate to.
  return new Response(body, { headers: { "content-type": type } });
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} release
 */
async function serve(request, path, release) {
  return (await caches.match(SITE + path, { cacheName: CACHE_PREFIX + release })) ?? fetch(request);
}

/** A tab on this release asks for this. If it is the only tab, nobody needs the other releases. */
async function tidy() {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(SITE)).length === 1;
  if (!alone || worker.registration.installing || worker.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  // Another site on this origin may have emptied every cache, this one too.
  if (!names.includes(CACHE)) await fetchRelease();
}
