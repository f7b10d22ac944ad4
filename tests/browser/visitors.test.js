// Visitors at a kiosk: fingers that rest on the screen, and counts that cannot be stored.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import test from "node:test";
import { visit } from "./visit.js";

test("buttons and awa are tapped while another finger rests on the screen", async (t) => {
  const { open, context } = await visit(t, { hasTouch: true });
  const tab = await open("play");
  await tab.myTurn();
  await tab.page.locator("#veil").waitFor({ state: "hidden" });
  const devtools = await context.newCDPSession(tab.page);
  const touch = async (type, ...touchPoints) => {
    const { frame } = await tab.until("a frame", () => true);
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.until("the next frames", (it) => it.frame > frame + 1);
  };
  const resting = { id: 0, x: 200, y: 150 };
  const tap = async ([x, y]) => {
    await touch("touchStart", resting, { id: 1, x, y });
    await touch("touchEnd", { id: 1, x, y });
  };

  await touch("touchStart", resting);
  const { awa, controls } = await tab.myTurn();
  await tap(awa.K);
  await tap(awa.K);
  await tab.until("the move", (it) => it.moves[0] === "K");
  await tap(controls.menu);
  await tab.until("the menu", (it) => it.controls.resume);
});

test("each visit is counted once while storage is full", async (t) => {
  const { open, site, context } = await visit(t);
  writeFileSync(site.file("exhibit.toml"), 'venue = "Hall"\nfullscreen = false\nidle_seconds = 6\ncountdown_seconds = 1');
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const tab = await open("showcase");
  for (let visits = 0; visits < 3; visits++) {
    await tab.on("Attract");
    await tab.page.keyboard.press("z");
    await tab.until("the welcome", (it) => it.screen === "Title");
  }
  await tab.page.keyboard.press("Control+Shift+Q");
  assert.match((await tab.download("download-counts")).bytes.toString(), /,Hall,3,0,0/);
});
