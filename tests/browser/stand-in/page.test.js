// What the game asks of its page, in Chromium.

import assert from "node:assert/strict";
import test from "node:test";
import { kiosk } from "./kiosk.js";
import { pack, upload } from "./pack.js";

const standIn = pack("first");

for (const [what, happen] of [["the network is lost", (site) => site.stop()], ["the site is updated", (site) => upload(pack("second"), site)]]) {
  test(`over plain HTTP, a new worker starts after ${what}`, async (t) => {
    const { site, page, start } = await kiosk(t, standIn, { args: ["--host-resolver-rules=MAP museum.test 127.0.0.1", "--no-proxy-server"] });
    const { warnings } = await start(`${site.address.replace("127.0.0.1", "museum.test")}?showcase`);
    assert.equal(await page.evaluate(() => isSecureContext), false);
    happen(site);
    await page.evaluate(() => void (window.job = host.workers.order(undefined, Uint8Array.of(1, 2, 3))));
    const outcome = await page.waitForFunction(() => host.workers.takeResult(window.job)?.join() ?? document.querySelector("#cause").textContent);
    assert.equal(await outcome.jsonValue(), "3,2,1");
    assert.match(warnings.join(), /no offline copy/);
  });
}

test("a copy is reported only if the clipboard took it", async (t) => {
  const { site, context, page, start } = await kiosk(t, standIn);
  await start(site.address);
  const copyLink = () => page.evaluate(async () => (await host.page.copyLink("#game=K", "Copy"), window.game.heard.splice(0)));
  await context.grantPermissions([]);
  page.once("dialog", (prompt) => prompt.dismiss());
  assert.deepEqual(await copyLink(), [{ copied: "nothing" }]);
  page.once("dialog", (prompt) => prompt.accept());
  assert.deepEqual(await copyLink(), []);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  assert.deepEqual(await copyLink(), [{ copied: "link" }]);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.address}#game=K`);
});

test("the live region is emptied when the game has forgotten what it said", async (t) => {
  const { page, start } = await kiosk(t, standIn);
  await start();
  const narrationAfter = async (...nodes) => {
    await page.evaluate((tree) => host.page.mirror(tree), JSON.stringify(nodes));
    return page.locator("#narration").textContent();
  };
  await narrationAfter({ role: "status", id: "1", name: "South sows. " });
  assert.equal(await narrationAfter({ role: "status", id: "2", name: "North sows." }), "South sows. North sows.");
  assert.equal(await narrationAfter(), "");
});

// Chromium cannot behave as iOS does, so these three check what Safari asks for.

test("for iOS, the file input is in the page when it is clicked", async (t) => {
  const { site, page, start } = await kiosk(t, standIn);
  await start(site.address);
  for (const name of ["one.lam", "two.lam"]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.evaluate(() => host.page.pickFile())]);
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from("K") });
    await page.waitForFunction((file) => JSON.stringify(window.game.heard).includes(file), name);
  }
  assert.equal(await page.locator("input").count(), 1);
});

test("for iOS, speech is first used within a gesture, and silently", async (t) => {
  const { page, start } = await kiosk(t, standIn, { hasTouch: true });
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => window.spoken.push([window.event?.type, text]);
  });
  await start();
  for (const x of [50, 60]) await page.touchscreen.tap(x, 50);
  assert.deepEqual(await page.evaluate(() => window.spoken), [["touchend", ""]]);
});

test("for iOS, sound has a session that the silent switch leaves alone", async (t) => {
  const { page, start } = await kiosk(t, standIn, { hasTouch: true });
  await page.addInitScript(() => Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } }));
  await start();
  await page.evaluate(() => host.sound.start(48_000));
  await page.touchscreen.tap(50, 50);
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
});
