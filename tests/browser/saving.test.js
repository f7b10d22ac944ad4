// Games and studies in a browser that denies downloads, or whose storage is full.

import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./visit.js";

const storedText = (tab) => tab.page.evaluate(() => Object.values({ ...localStorage }).join("\n"));
const shows = (tab, name) => tab.until(name, (it) => it.controls[name]);

// With real items, to the last character.
function fillStorage(tab) {
  return tab.page.evaluate(() => {
    let ballast = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  });
}

async function comment(tab, text) {
  await tab.press("comment", "comment-text");
  await tab.page.keyboard.type(text, { delay: 150 });
  await tab.page.waitForFunction((text) => JSON.stringify(history.state).includes(text), text);
}

test("a study outlasts Save, Save as and Close while downloads are denied", async (t) => {
  const { open } = await visit(t, { acceptDownloads: false });
  const tab = await open("study", "#game=KcCg");
  await comment(tab, "mine");
  await tab.press("save");
  await tab.says("under “Saved games”");
  await tab.press("menu", "save-as");
  const { said } = await tab.says("among your downloads");
  assert.doesNotMatch(said.join(" "), /is saved as/);
  await tab.press("close");
  await tab.on("Title");
  assert.match(await storedText(tab), /\{mine\}/);
});

test("with storage full, closing the tab is asked about, and deleting a game makes room", async (t) => {
  const { open } = await visit(t);
  const tab = await open("play", `#game=${encodeURIComponent(`[South Zenebe][North Ben] K c {${"long ".repeat(200)}} C g`)}`);
  await tab.press("menu", "to-title");
  await fillStorage(tab);
  await tab.page.evaluate(() => (location.hash = "#game=LgG"));
  await tab.says("storage is full");

  const asked = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();

  await tab.press("not-saved");
  await shows(tab, "try-again");
  await tab.press("saved-games", "delete-1", "delete-for-good");
  await tab.says("Everything is saved now");
  assert.doesNotMatch(await storedText(tab), /Zenebe/);
  assert.deepEqual(await tab.stored(), ["LgG"]);
});

test("the page asks to keep its storage, and all games open again from one download", async (t) => {
  const { open, context } = await visit(t);
  await context.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  const tab = await open("", "#game=KcC");
  await tab.myTurn();
  await tab.page.evaluate(() => (location.hash = "#game=LgG"));
  await tab.until("the second game", (it) => it.moves[0] === "L");
  assert.ok(await tab.page.evaluate(() => window.askedToPersist));
  const { name, bytes } = await tab.download("menu", "to-title", "saved-games", "download-all");

  await tab.page.evaluate(() => localStorage.clear());
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("open-file")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: bytes });
  await tab.press("import-own");
  await tab.says("All 2 games");
  assert.deepEqual(await tab.stored(), ["KcC", "LgG"]);
});
