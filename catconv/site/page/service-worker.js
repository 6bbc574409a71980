// Keeps the site's files for use offline, and replaces them when the site is rebuilt.
//
// `site.json` is asked of the network first. Every other file is stored under the hash that `site.json` gives it, so
// a file of an earlier build is never served with a later one, and one that has not changed is not downloaded again.

/** @typedef {import("./messages.js").Site} Site */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TOP = worker.registration.scope;
const MANIFEST = `${TOP}site.json`;
// The sites of one origin share its caches.
const CACHE = `catconv ${TOP}`;
// With no answer by then, the stored site is used.
const PATIENCE_MS = 3000;
const ON_DEMAND = /^(data|licences)\/|^\./;

/** @type {Map<string, Promise<Response>>} */
const downloads = new Map();

/**
 * @param {Site} site
 * @param {string} path
 */
function keyOf(site, path) {
  return new URL(`${path}?${site.files[path]}`, TOP).href;
}

/** @returns {Promise<Site | undefined>} */
async function storedSite() {
  const response = await caches.match(MANIFEST, { cacheName: CACHE });
  return response?.json();
}

/** Store the `site.json` that is published now, and drop the files that it does not name. */
async function updateSite() {
  const response = await fetch(MANIFEST, { cache: "no-cache" });
  if (response.status === 404) {
    // The site has been taken down.
    await caches.delete(CACHE);
    return;
  }
  /** @type {Site} */
  const site = await response.clone().json();
  if (!site.files || site.version === (await storedSite())?.version) {
    return;
  }
  const cache = await caches.open(CACHE);
  // The old one goes first, so that it cannot stay in use where there is no room for the new.
  await cache.delete(MANIFEST);
  const wanted = new Set(Object.keys(site.files).map((path) => keyOf(site, path)));
  const unwanted = (await cache.keys()).filter((request) => request.url !== MANIFEST && !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
  await cache.put(MANIFEST, response);
}

/** Store all that the page needs to start, also what it had loaded before this worker was there. */
async function storeFirstVisit() {
  const site = await storedSite();
  if (!site) {
    return;
  }
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const lacking = Object.keys(site.files).filter((path) => !ON_DEMAND.test(path) && !stored.has(keyOf(site, path)));
  await Promise.allSettled(lacking.map((path) => fileOf(site, path)));
}

/**
 * Return one of the site's files. Those who ask for it at the same time share one download.
 * @param {Site} site
 * @param {string} path
 */
async function fileOf(site, path) {
  const key = keyOf(site, path);
  let download = downloads.get(key);
  if (!download) {
    download = storedOrDownloaded(key, site.files[path]).finally(() => downloads.delete(key));
    downloads.set(key, download);
  }
  return (await download).clone();
}

/**
 * @param {string} key
 * @param {string} sha256
 */
async function storedOrDownloaded(key, sha256) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(key);
  if (stored) {
    return stored;
  }
  const digest = sha256.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  // Some hosts add a script to each HTML page, which then no longer has its hash.
  const integrity = key.includes(".html?") ? "" : `sha256-${btoa(digest)}`;
  const fetched = await fetch(key, { cache: "no-store", integrity });
  // Made anew, since a page may not be one that was redirected, and a module must not have the key as its address.
  const response = new Response(await fetched.blob(), fetched);
  if (response.ok) {
    // With a full disk, the site still works online.
    await cache.put(key, response.clone()).catch(() => undefined);
  }
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  if (path === "index.html" || path === "site.json") {
    const updated = updateSite().catch(() => undefined);
    event.waitUntil(updated.then(storeFirstVisit));
    await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  if (path === "site.json") {
    return (await caches.match(MANIFEST, { cacheName: CACHE })) ?? fetch(event.request);
  }
  const site = await storedSite();
  // Any other path may be that of another site, in a folder below this one.
  return site && Object.hasOwn(site.files, path) ? fileOf(site, path) : fetch(event.request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method === "GET" && address.startsWith(TOP)) {
    event.respondWith(respond(event, address.slice(TOP.length) || "index.html"));
  }
});
