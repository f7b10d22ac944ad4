// What is fetched, and what is said when the game cannot start.

import assert from "node:assert/strict";
import { readdirSync, truncateSync } from "node:fs";
import test from "node:test";
import { visit } from "./visit.js";

test("the title takes under 6.5 MB from a host that compresses nothing, and Amharic's font comes when it is chosen", async (t) => {
  const { open, site } = await visit(t);
  const tab = await open();
  await tab.on("Title");
  const files = new Map(site.served.map(({ name, bytes }) => [name, bytes.length]));
  const size = [...files.values()].reduce((sum, bytes) => sum + bytes);
  t.diagnostic(`${size} bytes`);
  const hasFont = () => site.served.some(({ name }) => name.endsWith(".ttf"));
  assert.ok(!hasFont());
  await tab.press("language-am");
  await tab.page.getByRole("radio", { name: "አማርኛ" }).waitFor({ state: "attached" });
  assert.ok(hasFont());
  await tab.page.reload();
  assert.equal((await tab.on("Title")).language, "am");
  assert.ok(size <= 6.5e6, `${size} bytes`);
});

test("a choice on the loading screen is followed, and a second visit bakes nothing", async (t) => {
  const { open, context } = await visit(t);
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      window.jobs = (window.jobs ?? 0) + Boolean(order.job);
      postMessage.call(this, order);
    };
  });
  const first = await open();
  await first.page.getByRole("button", { name: "Learn the rules" }).click();
  await first.on("Lesson");
  assert.ok((await first.page.evaluate(() => window.jobs)) > 0);
  await first.page.close();
  const second = await open();
  await second.on("Title");
  assert.equal(await second.page.evaluate(() => window.jobs ?? 0), 0);
});

test("with no WebGL2 the page says so", async (t) => {
  const { open } = await visit(t, { args: ["--disable-webgl2"] });
  await (await open("lang=de")).page.getByText("braucht WebGL2").waitFor();
});

test("a download that breaks off is named", async (t) => {
  const { open, site } = await visit(t);
  const app = readdirSync(site.folder).find((name) => name.startsWith("app-"));
  truncateSync(site.file(`${app}/game.bin`), 1e6);
  const { page } = await open();
  await page.getByText("could not be downloaded").waitFor();
  assert.ok((await page.locator("progress").evaluate((bar) => bar.value)) < 0.5);
});

test("a phone plays by touch, hears it, and is followed when it turns", async (t) => {
  const { open, context } = await visit(t, { viewport: { width: 300, height: 560 }, deviceScaleFactor: 2, hasTouch: true });
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
      start.apply(this, when);
    };
  });
  const tab = await open("play&north=human");
  const { awa } = await tab.myTurn();
  assert.equal(await tab.page.evaluate(() => window.loudest), undefined);
  await tab.page.touchscreen.tap(...awa.K);
  await tab.until("the preview", (it) => it.pointing === "K");
  await tab.page.touchscreen.tap(...awa.K);
  await tab.until("the move", (it) => it.moves.length === 1);
  await tab.page.waitForFunction(() => window.loudest > 0.01);
  await tab.page.setViewportSize({ width: 560, height: 300 });
  // The sheet has the left half.
  await tab.until("a board that lies across", ({ awa: { A, L } }) => A[0] > 280 && L[0] - A[0] > 175 && Math.abs(L[1] - A[1]) < 1);
});
