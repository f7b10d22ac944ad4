// Keeps one whole, checked version of the game, and serves the page from it whatever the host answers.
// Having a thread of its own, it also watches an exhibit. `scripts/pack-web` inlines the import, and
// fills in the version's folder and the SHA-256 of each file in it.

import { causeOf, download } from "./app/download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

const FOLDER = "@APP@";
/** @type {Record<string, string>} */
const HASHES = JSON.parse(`@HASHES@`);
const PAGE = "./";
const MANIFESTS = ["manifest.webmanifest", "exhibit.webmanifest"];
const CACHE = `lamlameta ${scope} ${FOLDER}`;
/** @type {Record<string, string | undefined>} */
const TYPES = { js: "text/javascript", svg: "image/svg+xml", [PAGE]: "text/html; charset=utf-8" };

// A browser ends a service worker that has had no event for 30 s.
const HUNG_MS = 20_000;
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const NO_ISOLATION = { "Cross-Origin-Opener-Policy": "unsafe-none", "Cross-Origin-Embedder-Policy": "unsafe-none" };

/** @typedef {{ isOnShow?: boolean, isIsolated?: boolean }} Beat */
/** @type {Map<string, Beat>} */
const lastBeats = new Map();
/** @type {{ id: string, headers: Record<string, string>[] } | undefined} */
let rescue;

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
worker.addEventListener("message", (event) => watchTheExhibit(/** @type {WindowClient} */ (event.source), event.data));

worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(scope, "").split(/[?#]/)[0];
  if (["", "index.html"].includes(path)) {
    const headers = event.request.mode === "navigate" && rescue?.headers.pop();
    event.respondWith(page(event).then((it) => (headers ? withHeaders(it, headers) : it)));
  } else if (MANIFESTS.includes(path)) {
    event.respondWith(kept(path, CACHE).then((it) => it ?? fetch(event.request)));
  } else if (path.startsWith("app-")) {
    event.respondWith(kept(path).then((it) => it ?? fetch(event.request)));
  }
});

/**
 * @param {string} path
 * @param {string} [cacheName]
 */
function kept(path, cacheName) {
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** @param {FetchEvent} event */
async function page(event) {
  const response = await kept(PAGE, CACHE);
  // Somebody has cleared the cache, and left this worker.
  if (!response) event.waitUntil(keepThisVersion());
  return response ?? fetch(event.request);
}

// Nothing is stored until all of it has passed. The page is stored last, and marks a version as whole.
async function keepThisVersion() {
  try {
    const paths = [...Object.keys(HASHES).map((name) => `${FOLDER}/${name}`), ...MANIFESTS, PAGE];
    const responses = await Promise.all(paths.map(fetchChecked));
    const cache = await caches.open(CACHE);
    for (const [index, path] of paths.entries()) await cache.put(path, responses[index]);
  } catch (error) {
    const pages = new BroadcastChannel(`lamlameta ${scope}`);
    pages.postMessage(causeOf(error));
    pages.close();
    if (!(await kept(PAGE, CACHE))) await caches.delete(CACHE);
    throw error;
  }
}

/** @param {string} path */
async function fetchChecked(path) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const { bytes, headers } = await download(path, { cache, allowsHtml: true });
    if (!(await isWhole(path, bytes))) throw new Error("it is damaged, or of another version");
    const type = TYPES[path] ?? TYPES[path.slice(path.lastIndexOf(".") + 1)];
    const response = new Response(bytes, { headers });
    response.headers.delete("Vary");
    if (type) response.headers.set("Content-Type", type);
    return response;
  };
  // The browser's HTTP cache spares a second download, but may hold a bad answer.
  return attempt("force-cache")
    .catch(() => attempt("reload"))
    .catch((error) => Promise.reject(new Error(`${path === PAGE ? "index.html" : path}: ${causeOf(error)}`)));
}

/**
 * The page has no hash, because some hosts add to every page that they serve.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function isWhole(path, bytes) {
  if (path.startsWith(FOLDER)) {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return btoa(String.fromCharCode(...hash)) === HASHES[path.slice(FOLDER.length + 1)];
  }
  const text = new TextDecoder().decode(bytes);
  return text.includes(`${FOLDER}/`) && (path === PAGE ? text.includes("</html>") : Boolean(JSON.parse(text)));
}

// The last whole version before this one stays, for a tab that is still running it.
async function forgetOldVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`lamlameta ${scope} app-`) && name !== CACHE);
  const pages = await Promise.all(older.map((name) => kept(PAGE, name)));
  const last = older.findLast((_, index) => pages[index]);
  await Promise.all(older.filter((name) => name !== last).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A page that has hung cannot reload itself, and a reload from here would wait for it too. One with
 * other rules of isolation gets a new process.
 * @param {WindowClient} client
 * @param {Beat} beat
 */
async function watchTheExhibit(client, beat) {
  if (rescue && rescue.id !== client.id) {
    rescue = undefined;
    return client.postMessage("rescued");
  }
  lastBeats.set(client.id, beat);
  await new Promise((resolve) => setTimeout(resolve, HUNG_MS));
  if (lastBeats.get(client.id) !== beat) return;
  lastBeats.delete(client.id);
  if (!beat.isOnShow || !(await worker.clients.get(client.id))) return;
  rescue = { id: client.id, headers: [beat.isIsolated ? NO_ISOLATION : ISOLATION] };
  await client.navigate(client.url);
}

/**
 * @param {Response} response
 * @param {Record<string, string>} headers
 */
function withHeaders(response, headers) {
  const copy = new Response(response.body, response);
  Object.entries(headers).forEach((header) => copy.headers.set(...header));
  return copy;
}
