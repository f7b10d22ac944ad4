// The offline copy in Chromium, while the host misbehaves.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import test from "node:test";
import { FAULTS } from "../site.js";
import { isKept, kiosk, update } from "./kiosk.js";
import { appOf, filesOf, pack, upload } from "./pack.js";

const [first, second] = [pack("first"), pack("second")];

async function withAKeptVersion(t, source = first) {
  const it = await kiosk(t, source);
  assert.equal((await it.start()).version, "first");
  await isKept(it.page);
  return it;
}

async function startsOffline({ site, start }, version) {
  site.stop();
  assert.equal((await start()).version, version);
}

test("the next start takes a new version, and keeps it", async (t) => {
  const it = await withAKeptVersion(t);
  upload(second, it.site);
  assert.equal((await it.start()).version, "second");
  await startsOffline(it, "second");
});

test("a script that is answered with the page is not kept, and the staff are told", async (t) => {
  const it = await withAKeptVersion(t);
  const { site, page, start } = it;
  upload(second, site);
  const script = `${appOf(second)}/page.js`;
  site.faults.set(script, (response) => response.setHeader("Content-Type", "text/html").end(readFileSync(site.file("index.html"))));
  const during = await start();
  await update(page);
  site.faults.clear();
  assert.equal((await start()).version, "second");
  assert.equal(during.version, "first");
  const log = await page.evaluate(() => new TextDecoder().decode(host.disk.read(`${host.kiosk.dataFolder()}showcase.log`)));
  assert.match(log, /warning: .*page\.js: it is damaged/);
  await startsOffline(it, "second");
});

test("the last whole version runs while index.html has no folder", async (t) => {
  const { site, start } = await withAKeptVersion(t);
  upload(second, site);
  rmSync(site.file(appOf(second)), { recursive: true });
  assert.equal((await start()).version, "first");
});

test("the last whole version runs behind a maintenance page", async (t) => {
  const { site, start } = await withAKeptVersion(t);
  for (const name of filesOf(first)) site.faults.set(name, FAULTS["a page of HTML"]);
  assert.equal((await start()).version, "first");
});

for (const [what, fault] of Object.entries(FAULTS)) {
  test(`an update in which each file in turn gets ${what} leaves the last version running`, async (t) => {
    const next = what === "no answer" ? pack("second", { silenceMs: 1000 }) : second;
    const it = await withAKeptVersion(t);
    const { site, page, start } = it;
    upload(next, site);
    // Or each try would find the good answers of the tries before it.
    site.cacheControl = "no-store";
    for (const name of filesOf(next)) {
      const responses = [];
      site.faults = new Map([[name, (response, bytes) => (responses.push(response), fault(response, bytes))]]);
      assert.equal((await start()).version, "first", name);
      while (!responses.length) await update(page);
      // An attempt that is still under way must not outlast this fault.
      site.faults.set(name, FAULTS["an error"]);
      responses.forEach((response) => response.writableEnded || response.destroy());
      await update(page);
      const kept = await page.evaluate(() => caches.keys());
      assert.deepEqual(kept.map((cache) => cache.split(" ").at(-1)), [appOf(first)], name);
    }
    site.faults.clear();
    await update(page);
    await update(page);
    await startsOffline(it, "second");
  });
}

test("a bad answer that the browser's HTTP cache holds on to does not outlast the repair", async (t) => {
  const { site, page, start } = await kiosk(t, first);
  const script = `${appOf(first)}/page.js`;
  site.faults.set(script, (response) => {
    site.faults.clear();
    FAULTS["a page of HTML"](response.setHeader("Cache-Control", "max-age=86400"));
  });
  assert.match((await start()).version, /could not be downloaded/);
  await isKept(page);
  assert.equal((await start()).version, "first");
});

test("a first visit names a script that is cut short", async (t) => {
  const { site, start } = await kiosk(t, first);
  site.faults.set(`${appOf(first)}/page.js`, FAULTS["half the bytes"]);
  assert.match((await start()).version, /could not be downloaded/);
});

test("an offline copy that was cleared is made again", async (t) => {
  const it = await withAKeptVersion(t);
  await it.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  assert.equal((await it.start()).version, "first");
  await it.page.evaluate(async () => {
    while (!(await caches.match("./"))) await new Promise((end) => setTimeout(end, 50));
  });
  await startsOffline(it, "first");
});

// The first release's service worker, around a page that only says which version it is.
async function withTheFirstRelease(t) {
  const it = await kiosk(t, first);
  const { site, page } = it;
  const app = appOf(first);
  const worker = readFileSync(new URL("service-worker-v1.txt", import.meta.url), "utf8");
  writeFileSync(site.file("service-worker.js"), worker.replaceAll("@APP@", app).replace("@FILES@", "main.js"));
  writeFileSync(site.file("index.html"), `<div id="veil"></div><script type="module" src="${app}/main.js"></script>`);
  writeFileSync(site.file(`${app}/main.js`), `window.game = { version: "v1" }; navigator.serviceWorker.register("service-worker.js");`);
  assert.equal((await it.start()).version, "v1");
  await isKept(page);
  return it;
}

test("a kiosk of the first release upgrades, and keeps its set-up through a 403", async (t) => {
  const it = await withTheFirstRelease(t);
  await it.page.evaluate(async () => {
    const cache = await caches.open(`lamlameta ${new URL(".", location)} site`);
    await cache.put("./exhibit.toml", new Response('picture = "our board.png"'));
    await cache.put("./our%20board.png", new Response("a board"));
  });
  upload(second, it.site);
  it.site.faults.set("exhibit.toml", (response) => response.writeHead(403).end());
  const { version, setUp } = await it.start();
  assert.deepEqual([version, setUp[1]], ["second", "a board"]);
  await update(it.page);
  await startsOffline(it, "second");
});

test("a kiosk of the first release runs on through an upgrade that goes wrong", async (t) => {
  const it = await withTheFirstRelease(t);
  upload(second, it.site);
  it.site.cacheControl = "no-store";
  for (const name of ["main.js", "page.js", "game.bin"]) {
    for (const what of ["an error", "a page of HTML", "half the bytes"]) {
      it.site.faults = new Map([[`${appOf(second)}/${name}`, FAULTS[what]]]);
      assert.equal((await it.start()).version, "v1", `${name} got ${what}`);
      await update(it.page);
    }
  }
  it.site.faults.clear();
  assert.equal((await it.start()).version, "second");
  await update(it.page);
  await startsOffline(it, "second");
});
