// Serves the real disk.js to tests/core/disks.rs: a line of JSON in, a line of JSON out. Each tab is
// its own instance of the module. All share one local storage, and no download ever arrives.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const copy = process.argv[2];
cpSync(new URL("../../assets/web/app", import.meta.url), copy, { recursive: true });
writeFileSync(join(copy, "lamlameta.js"), "export function hear() {}");
writeFileSync(join(copy, "package.json"), '{ "type": "module" }');

let quota = Infinity;
const used = () => Object.entries(localStorage).flat().join("").length;

// As in browsers, items are the object's own keys, and a write that needs no more room succeeds.
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    const growth = value.length - (this.getItem(key)?.length ?? -key.length);
    if (growth > 0 && used() + growth > quota) throw new DOMException("", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

Object.assign(globalThis, {
  localStorage: new Storage(),
  location: new URL("http://localhost/"),
  document: { createElement: () => ({ click() {} }) },
});
globalThis.navigator ??= {};

const commands = {
  read: (disk, path) => disk.read(path) && new TextDecoder().decode(disk.read(path)),
  write: (disk, path, text) => disk.write(path, new TextEncoder().encode(text)),
  leaveRoom: (disk, characters) => void (quota = used() + (characters ?? Infinity)),
  reset(disk, items) {
    globalThis.localStorage = Object.assign(new Storage(), items);
    quota = Infinity;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [tab, name, ...details] = JSON.parse(line);
  const disk = await import(`${pathToFileURL(join(copy, "disk.js"))}?tab=${tab}`);
  try {
    const value = name in commands ? commands[name](disk, ...details) : disk[name](...details);
    console.log(JSON.stringify({ value }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.name }));
  }
}
// disk.js leaves a timer for each download.
process.exit();
