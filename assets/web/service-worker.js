// Keeps the game for when there is no network. A version's files lie in a folder that is named after
// their contents, so two versions are never mixed. Having a thread of its own, it also watches an exhibit.

const PREFIX = `lamlameta ${registration.scope} app-`;
const CACHE = `lamlameta ${registration.scope} @APP@`;
const FILES = ["manifest.webmanifest", ..."@FILES@".split(" ").map((file) => `@APP@/${file}`)];
// A network that neither answers nor refuses gets this long.
const PATIENCE_MS = 4000;
// A browser ends a service worker that has had no event for 30 s.
const HUNG_MS = 20_000;
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const NO_ISOLATION = { "Cross-Origin-Opener-Policy": "unsafe-none", "Cross-Origin-Embedder-Policy": "unsafe-none" };

const lastBeats = new Map();
let rescue;

addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));

addEventListener("fetch", (event) => {
  const path = event.request.url.replace(registration.scope, "").split(/[?#]/)[0];
  if (["", "index.html", "manifest.webmanifest"].includes(path)) {
    const headers = event.request.mode === "navigate" && rescue?.headers.pop();
    const page = newest(event.request, path.replace("index.html", "") || "./");
    event.respondWith(headers ? page.then((it) => withHeaders(it, headers)) : page);
  } else if (path.startsWith("app-")) {
    event.respondWith(caches.match(path).then((kept) => kept ?? fetch(event.request)).then((it) => withHeaders(it, ISOLATION)));
  }
});

addEventListener("message", (event) => watchTheExhibit(event.source, event.data));

// A page that has hung cannot reload itself, and a reload from here would wait for it too. One with
// other rules of isolation gets a new process.
async function watchTheExhibit(page, beat) {
  if (rescue && rescue.id !== page.id) {
    rescue = undefined;
    return page.postMessage("rescued");
  }
  lastBeats.set(page.id, beat);
  await new Promise((resolve) => setTimeout(resolve, HUNG_MS));
  if (lastBeats.get(page.id) !== beat) return;
  lastBeats.delete(page.id);
  if (!beat.isOnShow || !(await clients.get(page.id))) return;
  rescue = { id: page.id, headers: [beat.isIsolated ? NO_ISOLATION : ISOLATION] };
  await page.navigate(page.url);
}

function withHeaders(response, headers) {
  const copy = new Response(response.body, response);
  Object.entries(headers).forEach((header) => copy.headers.set(...header));
  return copy;
}

// If any of it fails, as in the middle of an upload, the last version stays in use.
async function keepThisVersion() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes("@APP@")) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await skipWaiting();
}

// The one before stays, for a tab that is still running it.
async function forgetOldVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function newest(request, path) {
  const kept = await caches.match(path, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => {}), late]);
  return answer?.ok || answer?.type === "opaqueredirect" ? answer : kept;
}
