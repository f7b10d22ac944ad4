// The game's files. `./name` lies beside the page, writing `downloads/name` downloads it, and the
// rest is in local storage, which is written before the tab can close.

import { tell } from "./news.js";
import * as site from "./site.js";

const KEY = "lamlameta/";
const DOWNLOADS = "downloads/";

// What the player has brought.
const inMemory = new Map();
let persistence;

function entry(path) {
  if (inMemory.has(path)) return inMemory.get(path);
  if (path.startsWith("./")) return { bytes: site.read(path) };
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
export const { mayArrive } = site;

export function list(folder) {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(KEY));
  const paths = new Set([...stored.map((key) => key.slice(KEY.length)), ...inMemory.keys(), ...site.paths()]);
  return [...paths].filter((path) => path.slice(0, path.lastIndexOf("/")) === folder.replace(/\/$/, ""));
}

// Throws if storage refuses, and then the file is as it was.
export function write(path, bytes, at = Date.now()) {
  if (path.startsWith(DOWNLOADS)) return download(path.slice(DOWNLOADS.length), bytes);
  localStorage.setItem(KEY + path, `${at}\n${new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)}`);
  // Or the browser may evict the games. Some ask the player, so it waits until there is one.
  if (path.endsWith(".lam")) persistence ??= navigator.storage?.persist?.().catch(() => {});
}

export function remove(path) {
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
