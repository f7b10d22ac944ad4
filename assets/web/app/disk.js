// The game's files. `./name` lies beside the page, writing `downloads/name` downloads it, and the
// rest is in local storage, which is written before the tab can close.

import { tell } from "./news.js";

const KEY = "lamlameta/";
const DOWNLOADS = "downloads/";
const SITE_CACHE = `lamlameta ${new URL(".", location)} site`;
const PATIENCE_MS = 10_000;

// What the player has brought, and what has been fetched.
const inMemory = new Map();
const fetches = new Map();
const fetched = new Set();
let isRehearsing = false;
let persistence;

function entry(path) {
  if (inMemory.has(path)) return inMemory.get(path);
  if (path.startsWith("./")) return void order(path);
  const [, at, text] = /^(?:(\d+)\n)?([^]*)/.exec(storage()?.getItem(KEY + path) ?? "");
  return at || text ? { at: Number(at ?? 0), bytes: new TextEncoder().encode(text) } : undefined;
}

// Where storage is forbidden, even naming it throws.
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export const read = (path) => entry(path)?.bytes;
export const writtenAt = (path) => entry(path)?.at;
export const mayArrive = (path) => !fetched.has(path);

export function list(folder) {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(KEY));
  const paths = new Set([...stored.map((key) => key.slice(KEY.length)), ...inMemory.keys()]);
  return [...paths].filter((path) => path.slice(0, path.lastIndexOf("/")) === folder.replace(/\/$/, ""));
}

// Throws if storage refuses, and then the file is as it was.
export function write(path, bytes, at = Date.now()) {
  if (isRehearsing) return;
  if (path.startsWith(DOWNLOADS)) return download(path.slice(DOWNLOADS.length), bytes);
  localStorage.setItem(KEY + path, `${at}\n${new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)}`);
  // Or the browser may evict the games. Some ask the player, so it waits until there is one.
  if (path.endsWith(".lam")) persistence ??= navigator.storage?.persist?.().catch(() => {});
}

export function remove(path) {
  if (isRehearsing) return;
  inMemory.delete(path);
  storage()?.removeItem(KEY + path);
}

export function rename(from, to) {
  const { bytes, at } = entry(from);
  write(to, bytes, at);
  remove(from);
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Has the game open a file of the player's. Of a huge one, it gets enough to refuse it.
export async function bring(file) {
  const path = DOWNLOADS + file.name;
  const bytes = await file.slice(0, 2 ** 26 + 1).arrayBuffer().catch(() => undefined);
  inMemory.set(path, bytes && { at: file.lastModified, bytes: new Uint8Array(bytes) });
  tell({ open: path });
}

// The game reads without waiting, so it first tries, until it asks for nothing new.
export async function fetchAllThatIsRead(rehearse) {
  isRehearsing = true;
  for (let known = -1; known < fetches.size; ) {
    known = fetches.size;
    rehearse();
    await Promise.all(fetches.values());
  }
  isRehearsing = false;
}

function order(path) {
  if (fetches.has(path)) return;
  const arrival = fromTheSite(path.split("/").map(encodeURIComponent).join("/")).then((bytes) => {
    if (bytes) inMemory.set(path, { at: 0, bytes: new Uint8Array(bytes) });
    fetched.add(path);
    if (!isRehearsing) tell("fontArrived");
  });
  fetches.set(path, arrival);
}

// As it is now or, with no network, as it last was.
async function fromTheSite(address) {
  const cache = await globalThis.caches?.open(SITE_CACHE).catch(() => {});
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { cache: "no-cache", signal: impatience.signal });
    clearTimeout(timer);
    if (response.status >= 500) throw new Error(response.statusText);
    // Some hosts answer with a page for whatever they lack.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
      return void (await cache?.delete(address));
    }
    const bytes = await response.arrayBuffer();
    await cache?.put(address, new Response(bytes)).catch(() => {});
    return bytes;
  } catch {
    return (await cache?.match(address))?.arrayBuffer();
  }
}
