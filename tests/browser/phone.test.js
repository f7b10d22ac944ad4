// What only a real browser can show of a phone: its own text fields, its Back and its share sheet.

import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./visit.js";

const NAME = "Zoë ሰላም";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";

async function tap(tab, name) {
  await tab.page.locator("#veil").waitFor({ state: "hidden" });
  const { controls } = await tab.until(name, (it) => it.ready && it.controls[name]);
  await tab.page.touchscreen.tap(...controls[name]);
}

for (const [device, options] of [["a phone", { ...PHONE, isMobile: true, userAgent: ANDROID }], ["a desktop", PHONE]]) {
  test(`under the user agent of ${device}, a name is composed, shown at once and stored`, async (t) => {
    const { open, context } = await visit(t, options);
    const tab = await open();
    await tap(tab, "new-game");
    await tap(tab, "your-name");
    const [field, keyboard] = [tab.page.locator("input:focus"), await context.newCDPSession(tab.page)];
    await field.waitFor();
    let typed = "";
    for (const [draft, text] of [["Zo", "Zo"], ["¨", "ë"], [" ", " "], ["ስ", "ሰ"], ["ል", "ላ"], ["ም", "ም"]]) {
      await keyboard.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
      assert.equal(await field.inputValue(), typed + draft);
      await keyboard.send("Input.insertText", { text });
      assert.equal(await field.inputValue(), (typed += text));
    }
    assert.equal(typed, NAME);
    await tab.page.keyboard.press("Enter");
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), "game");
    await tab.page.waitForFunction((name) => localStorage["lamlameta/settings.toml"].includes(`name = "${name}"`), NAME);
    await tab.page.keyboard.press("Enter");
    await tab.on("Play");
    assert.equal(await tab.page.locator("input.field").count(), 0);
    await tab.play("K");
    await tab.page.waitForFunction((name) => localStorage["lamlameta/autosave.lam"]?.includes(`[South "${name}"]`), NAME);
    assert.deepEqual(tab.complaints, []);
  });
}

test("Back closes one dialog at a time, and a link goes to the share sheet", async (t) => {
  const { open, context } = await visit(t, { ...PHONE, isMobile: true });
  await context.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  const tab = await open("play");
  await tap(tab, "menu");
  await tap(tab, "rules");
  await tab.until("the rules", (it) => it.controls.close && !it.controls.resume);
  await tab.page.evaluate(() => history.back());
  await tab.until("the menu", (it) => it.controls.resume);
  await tab.page.evaluate(() => history.back());
  await tab.until("the board", (it) => it.controls.menu);
  await tap(tab, "menu");
  await tap(tab, "copy-link");
  await tab.page.waitForFunction(() => window.shared?.includes("#game="));
  assert.deepEqual(tab.complaints, []);
});
