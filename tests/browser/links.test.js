// A game in a link.

import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./visit.js";

test("two people play by link, and the visitor's own game stays", async (t) => {
  const { open, site } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const own = await open("play&north=human");
  await own.play("L");
  await own.play("g");
  await own.page.close();

  const name = encodeURIComponent('[South "<img src=x onerror=alert(1)>"]');
  const guest = await open("", `#game=${name}KcC`);
  await guest.page.locator("#veil").waitFor({ state: "hidden" });
  await guest.click((await guest.myTurn()).awa.g);
  await guest.says("Now send the link");
  assert.equal(await guest.page.locator("img").count(), 0);
  await guest.press("copy-link");
  await guest.says("link is copied");
  const link = await guest.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#game=`), link);
  await guest.press("menu", "to-title", "continue");
  await guest.until("my own game", (it) => it.moves.join("") === "Lg");

  await guest.page.keyboard.press("Control+V");
  await guest.until("the pasted link", (it) => it.moves.join("") === "KcCg");
  await guest.page.evaluate(() => (location.hash = "#game=KfF"));
  await guest.until("the new fragment", (it) => it.moves.join("") === "KfF");
  await guest.press("watch");
  await guest.on("Watch");
  assert.deepEqual(await guest.stored(), ["KcCg", "KfF", "Lg", "Lg"]);
  await guest.page.close();

  const cut = await open("", new URL(link).hash.slice(0, -1));
  await cut.says("cut short");
  await cut.press("ok", "continue");
  await cut.until("my own game", (it) => it.moves.join("") === "Lg");
});

test("a link that the clipboard refused is not called copied", async (t) => {
  const { open } = await visit(t, { permissions: [] });
  const tab = await open("play&north=human", "#game=KcCg");
  tab.page.on("dialog", (prompt) => prompt.dismiss());
  await tab.press("menu", "copy-link");
  const { said } = await tab.until("the outcome", (it) => /is copied|clipboard/.test(it.said.join(" ")));
  assert.doesNotMatch(said.join(" "), /is copied/);
});
