// The kiosk: with no network, after a freeze, and after an update.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import test from "node:test";
import { visit } from "./visit.js";

const SET_UP = `
venue = "Town Museum"
fullscreen = false
level = 4
web_address = "https://museum.example/game/"
card_order = ["ours", "map"]
[[cards]]
id = "ours"
title = "In our collection"
text = "A carved board."
picture = "our board.png"
`;

const appOf = (site) => readdirSync(site.folder).find((name) => name.startsWith("app-"));
const isKept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit the exhibit starts with the server stopped, and its QR code opens the game", async (t) => {
  const { open, site } = await visit(t, { viewport: { width: 960, height: 600 } });
  writeFileSync(site.file("exhibit.toml"), SET_UP);
  copyFileSync(site.file(`${appOf(site)}/icon.png`), site.file("our board.png"));
  const online = await open("showcase");
  await isKept(online);
  await online.page.close();
  site.stop();

  const tab = await open("showcase");
  await tab.press("touch-to-play", "language-am", "language-en", "visit-discover");
  await tab.says("In our collection");
  await tab.press("home", "visit-play");
  const { moves } = await tab.playToTheEnd();
  await tab.says("camera");
  const link = execFileSync("zbarimg", ["-q", "--raw", "png:-"], { input: await tab.page.screenshot() }).toString().trim();
  assert.ok(link.startsWith("https://museum.example/game/#game="), link);

  await tab.page.keyboard.press("Control+Shift+Q");
  await tab.says("There are no warnings");
  assert.match((await tab.download("download-counts")).bytes.toString(), /,Town Museum,1,0,1/);
  assert.deepEqual(await tab.stored(), []);
  await tab.page.close();

  const phone = await open("", new URL(link).hash);
  await phone.on("Watch");
  await phone.page.keyboard.press("End");
  await phone.until("the visitor's game", (it) => it.moves.join() === moves.join());
});

test("it starts again when its frames stop, tells the staff, and takes up a new version", async (t) => {
  const { open, site, context } = await visit(t);
  const tab = await open("showcase");
  await isKept(tab);
  const devtools = await context.newCDPSession(tab.page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);

  const old = appOf(site);
  renameSync(site.file(old), site.file("app-2"));
  for (const name of ["index.html", "service-worker.js", "manifest.webmanifest", "exhibit.webmanifest"]) {
    writeFileSync(site.file(name), readFileSync(site.file(name), "utf8").replaceAll(old, "app-2"));
  }
  const restarted = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await restarted;
  await tab.on("Attract");
  await tab.page.keyboard.press("Control+Shift+Q");
  await tab.says("stopped drawing");

  await tab.page.evaluate(async () => {
    for (let tries = 0; !(await caches.match("./", { cacheName: `lamlameta ${new URL(".", location)} app-2` })); tries++) {
      if (tries === 240) throw new Error("the new version was never kept");
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  });
  site.stop();
  await tab.page.reload();
  await tab.on("Attract");
  assert.ok(await tab.page.locator('script[src="app-2/main.js"]').count());
});

test("a reset empties the live region, and Resume clears the warning of a lost context", async (t) => {
  const { open, site } = await visit(t);
  writeFileSync(site.file("exhibit.toml"), "fullscreen = false\nidle_seconds = 20\ncountdown_seconds = 1");
  const tab = await open("showcase");
  await tab.press("touch-to-play", "visit-play");
  await tab.play();
  assert.match(await tab.page.locator("#narration").textContent(), /sows?/);
  await tab.on("Attract");
  await tab.page.waitForFunction(() => !/sows? from/.test(narration.textContent), null, { timeout: 5000 });

  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  const panel = async () => {
    await tab.on("Attract");
    await tab.page.keyboard.press("Control+Shift+Q");
    const dialog = tab.page.getByRole("dialog");
    await dialog.getByRole("paragraph").first().waitFor({ state: "attached" });
    return dialog.textContent();
  };
  assert.match(await panel(), /graphics were reset/);
  await tab.press("resume");
  await tab.page.reload();
  assert.doesNotMatch(await panel(), /graphics were reset/);
});

test("the last good set-up runs through a 403, a 429 and a mistake, and the staff are told why", async (t) => {
  const { open, site } = await visit(t);
  writeFileSync(site.file("exhibit.toml"), SET_UP);
  copyFileSync(site.file(`${appOf(site)}/icon.png`), site.file("our board.png"));
  const tab = await open("showcase");
  await tab.on("Attract");
  for (const [name, answer, cause] of [
    ["exhibit.toml", (response) => response.writeHead(403).end(), "exhibit.toml: the server answered 403"],
    ["our board.png", (response) => response.writeHead(429).end(), "our board.png: the server answered 429"],
    ["our board.png", (response) => response.end("no picture"), "neither PNG nor JPEG"],
  ]) {
    site.faults = new Map([[name, answer]]);
    await tab.page.reload();
    await tab.press("touch-to-play", "visit-discover");
    await tab.says("In our collection");
    await tab.page.keyboard.press("Control+Shift+Q");
    await tab.says(cause);
  }
});

test("a page that hangs is replaced, even with no network", async (t) => {
  const { open, site } = await visit(t);
  const tab = await open("showcase");
  await isKept(tab);
  site.stop();
  const restarted = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => void setTimeout(() => { for (;;); }, 3000));
  await restarted;
  await tab.on("Attract");
  await tab.page.keyboard.press("Control+Shift+Q");
  await tab.says("the page hung");
});
