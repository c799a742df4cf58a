/**
 * The service worker, which keeps the site working offline. While the network answers, pages come from it, so nobody
 * sees an old version. Meanwhile a whole copy of the site is kept, and replaced when the manifest names a new edition.
 */
const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const MANIFEST = "nimscope-files.json";
const TOP = service.registration.scope;

/** Whether the site is that of `serve`, which has no nimscope.html. The page says so in this script's address. */
const IS_SERVED = service.location.search === "?served";

/** Caches are shared by every site on a host, so the names say whose they are. */
const CACHE_PREFIX = `nimscope ${TOP} `;

/** A network that takes longer than this over a file is treated as absent, if there is a copy to use. */
const PATIENCE_MILLISECONDS = 3000;

/** Set when a page came from the copy, so that its scripts do too, and do not each wait for the network in turn. */
let offline = false;

/** @type {Promise<void> | null} */
let copying = null;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** The manifest is stored last, so a cache that has it is whole. */
async function wholeCopy() {
  for (const name of (await ourCaches()).reverse()) {
    const cache = await caches.open(name);
    if (await cache.match(TOP + MANIFEST)) return cache;
  }
  return null;
}

/**
 * Another program may have taken over the address, as when `serve` has stopped. Then this worker goes, with its copy.
 * @returns {Promise<Response | "away" | "other">} the manifest; or that nothing answers, or that something else does
 */
async function findManifest() {
  const response = await inTime(fetch(TOP + MANIFEST, { cache: "no-cache" }));
  if (!response) return "away";
  const manifest = await response
    .clone()
    .json()
    .catch(() => null);
  if (manifest?.format === "nimscope-site") return response;
  // Any other status may be a school's login page in front of the same site.
  if (response.ok || response.status === 404) {
    await service.registration.unregister();
    for (const name of await ourCaches()) await caches.delete(name);
  }
  return "other";
}

/** @param {Promise<Response>} asked */
async function inTime(asked) {
  /** @type {Response | null} */
  const response = await Promise.race([
    asked.catch(() => null),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null)),
  ]);
  // A proxy answers for a stopped server with 502, 503 or 504.
  return response && (response.status < 502 || response.status > 504) ? response : null;
}

/** @param {Response} manifest */
async function copySite(manifest) {
  /** @type {{edition: string, files: string[]}} */
  const { edition, files } = await manifest.clone().json();
  const cache = await caches.open(CACHE_PREFIX + edition);
  if (!(await cache.match(TOP + MANIFEST))) {
    await cache.addAll(files.map((path) => new Request(TOP + path, { cache: "no-cache" })));
    // It is made from the other files, so the manifest cannot list it. The pages work if it was left off the host.
    if (!IS_SERVED) await cache.add(new Request(`${TOP}nimscope.html`, { cache: "no-cache" })).catch(() => {});
    await cache.put(TOP + MANIFEST, manifest);
  }
  for (const name of await ourCaches()) if (name !== CACHE_PREFIX + edition) await caches.delete(name);
}

/**
 * If it fails, the old copy stays, and the next visit tries again.
 * @param {Response} manifest
 */
function updateCopy(manifest) {
  copying ??= copySite(manifest)
    .catch(() => {})
    .finally(() => (copying = null));
  return copying;
}

/** @param {Request} request */
async function copyOf(request) {
  const path = request.url.slice(TOP.length).replace(/[?#].*/s, "") || "index.html";
  const cache = await wholeCopy();
  const copy = (await cache?.match(TOP + path)) ?? (await cache?.match(`${TOP}${path}.html`));
  // Some hosts redirect x.html to x, and a browser refuses a redirected response as a page.
  return copy && new Response(copy.body, copy);
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  if (request.mode === "navigate") {
    const manifest = await findManifest();
    offline = manifest === "away";
    if (manifest === "other") return fetch(request);
    if (manifest !== "away") event.waitUntil(updateCopy(manifest));
  }
  const copy = await copyOf(request);
  if (!copy) return fetch(request);
  const fresh = offline ? null : await inTime(fetch(request, { cache: "no-cache" }));
  offline = !fresh;
  return fresh ?? copy;
}

async function install() {
  await copySite(await fetch(TOP + MANIFEST, { cache: "no-cache" }));
  await service.skipWaiting();
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(TOP)) event.respondWith(respond(event));
});
