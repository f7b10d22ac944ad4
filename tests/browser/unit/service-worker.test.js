// The packed service worker, with a real server and a cache in memory.

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Script } from "node:vm";
import { FAULTS, serve } from "../site.js";
import { appOf, filesOf, pack, upload } from "../stand-in/pack.js";

const [first, second, third] = ["first", "second", "third"].map((version) => pack(version));
const sourceOf = (folder) => readFileSync(join(folder, "service-worker.js"), "utf8");

class Browser {
  stored = new Map();
  room = Infinity;
  told = [];

  constructor(scope) {
    this.scope = scope;
  }

  caches = {
    keys: async () => [...this.stored.keys()],
    delete: async (name) => this.stored.delete(name),
    open: async (name) => {
      if (!this.stored.has(name)) this.stored.set(name, new Map());
      const put = async (path, response) => {
        if (this.room-- <= 0) throw new Error("storage is full");
        this.stored.get(name).set(path, response);
      };
      return { put };
    },
    match: async (path, { cacheName }) => {
      const holders = [...this.stored].filter(([name, files]) => (cacheName ?? name) === name && files.has(path));
      return holders[0]?.[1].get(path).clone();
    },
  };

  versions = () => [...this.stored.keys()].map((name) => name.split(" ").at(-1));

  // Rejects if the version is refused.
  async install(folder) {
    const listeners = {};
    const { scope, caches, told } = this;
    const addEventListener = (type, listener) => (listeners[type] = listener);
    new Script(sourceOf(folder)).runInNewContext({
      ...{ AbortController, Blob, Error, Response, TextDecoder, btoa, caches, clearTimeout, crypto: webcrypto },
      self: { registration: { scope }, clients: { claim() {} }, skipWaiting() {}, addEventListener },
      setTimeout: (callback, milliseconds) => setTimeout(callback, this.silenceMs ?? milliseconds),
      fetch: (url, { signal }) => fetch(new URL(url, scope), { signal }),
      BroadcastChannel: class {
        postMessage = (cause) => told.push(cause);
        close() {}
      },
    });
    for (const type of ["install", "activate"]) await new Promise((waitUntil) => listeners[type]({ waitUntil }));
    this.get = (path) => new Promise((respondWith) => listeners.fetch({ request: { url: scope + path }, respondWith }));
  }
}

async function withTheFirstVersion(t) {
  const site = await serve(first);
  t.after(site.remove);
  const browser = new Browser(site.address);
  await browser.install(first);
  return { site, browser };
}

test("a kept version is served whole, with the server stopped", async (t) => {
  const { site, browser } = await withTheFirstVersion(t);
  site.stop();
  for (const name of filesOf(first).filter((it) => it !== "service-worker.js")) {
    assert.deepEqual(Buffer.from(await (await browser.get(name)).arrayBuffer()), readFileSync(join(first, name)), name);
  }
  assert.match((await browser.get("?showcase")).headers.get("Content-Type"), /^text\/html/);
});

for (const [what, fault] of Object.entries(FAULTS)) {
  test(`a version is refused if any file gets ${what}`, async (t) => {
    const { site, browser } = await withTheFirstVersion(t);
    upload(second, site);
    if (what === "no answer") browser.silenceMs = 150;
    for (const name of filesOf(second).filter((it) => it !== "service-worker.js")) {
      site.faults = new Map([[name, fault]]);
      await assert.rejects(browser.install(second), Error, name);
      assert.deepEqual(browser.versions(), [appOf(first)], name);
      if (!browser.silenceMs) assert.ok(browser.told.pop().startsWith(`${name}: `), name);
    }
    site.faults.clear();
    browser.silenceMs = undefined;
    await browser.install(second);
    assert.ok((await (await browser.get("")).text()).includes(appOf(second)));
  });
}

test("no start of the service worker is a script by itself", () => {
  const lines = sourceOf(first).trimEnd().split("\n");
  for (let count = 1; count < lines.length; count++) assert.throws(() => new Script(lines.slice(0, count).join("\n")), SyntaxError);
});

test("a version that does not fit leaves nothing of itself", async (t) => {
  const { site, browser } = await withTheFirstVersion(t);
  upload(second, site);
  browser.room = 5;
  await assert.rejects(browser.install(second), /storage is full/);
  assert.deepEqual(browser.versions(), [appOf(first)]);
});

test("only the last whole version stays beside a new one, and other sites' caches are left alone", async (t) => {
  const { site, browser } = await withTheFirstVersion(t);
  upload(second, site);
  await browser.install(second);
  await browser.caches.open(`lamlameta ${site.address} app-0`);
  await browser.caches.open(`lamlameta ${site.address}annex/ app-1`);
  upload(third, site);
  await browser.install(third);
  assert.deepEqual(browser.versions(), [appOf(second), "app-1", appOf(third)]);
});
