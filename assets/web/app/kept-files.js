// Sets of the site's files, kept for when the host fails. IndexedDB replaces a set in one step, and
// unlike the Cache API it exists over plain HTTP.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files By path, as in `./exhibit.toml`. */

const site = () => new URL(".", location.href).href;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(sets: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function transact(mode, use) {
  const opening = indexedDB.open(`lamlameta ${site()}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("sets");
  await new Promise((onsuccess, reject) => Object.assign(opening, { onsuccess, onerror: () => reject(opening.error) }));
  const transaction = opening.result.transaction("sets", mode);
  const request = use(transaction.objectStore("sets"));
  opening.result.close();
  await new Promise((oncomplete, reject) => Object.assign(transaction, { oncomplete, onabort: () => reject(transaction.error) }));
  return request.result;
}

/**
 * @param {string} name
 * @returns {Promise<Files>} It is empty if none is kept.
 */
export async function load(name) {
  const files = await transact("readonly", (sets) => sets.get(name)).catch(() => {});
  return files ?? keptByVersion1().catch(() => new Map());
}

/**
 * @param {string} name
 * @param {Files} files
 */
export async function save(name, files) {
  await transact("readwrite", (sets) => sets.put(files, name));
}

// The first release kept each file by itself, in a cache.
async function keptByVersion1() {
  /** @type {Files} */
  const files = new Map();
  const name = `lamlameta ${site()} site`;
  if (!(await caches.has(name))) return files;
  const cache = await caches.open(name);
  for (const request of await cache.keys()) {
    const bytes = await (await cache.match(request))?.arrayBuffer();
    if (bytes) files.set(`./${decodeURIComponent(request.url.slice(site().length))}`, new Uint8Array(bytes));
  }
  return files;
}
