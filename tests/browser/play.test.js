// Playing, and losing nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { visit } from "./visit.js";

test("a short game is played by clicks, through a reload and a lost context", async (t) => {
  const { open } = await visit(t);
  const tab = await open("play&format=short&north=4");
  let { moves } = await tab.play("K");
  await tab.page.reload();
  assert.deepEqual((await tab.myTurn()).moves, moves);
  ({ moves } = await tab.play());
  assert.deepEqual(tab.complaints, []);

  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  assert.deepEqual((await tab.myTurn()).moves, moves);

  ({ moves } = await tab.playToTheEnd());
  await tab.press("to-title");
  assert.deepEqual(await tab.stored(), [moves.join(""), moves.join("")]);
});

test("a closed tab's game is continued, and two tabs both keep theirs", async (t) => {
  const { open } = await visit(t);
  const closed = await open("play&north=human");
  await closed.play("K");
  await closed.play("c");
  await closed.page.close();

  const first = await open();
  await first.press("continue");
  assert.deepEqual((await first.myTurn()).moves, ["K", "c"]);
  const second = await open("play&north=human");
  await second.play("L");
  await second.play("g");
  await first.page.bringToFront();
  await first.play("C");
  assert.deepEqual(await first.stored(), ["KcC", "KcC", "Lg"]);
});

for (const [refusal, words] of [["QuotaExceededError", "storage is full"], ["SecurityError", "no storage"]]) {
  test(`play goes on after a ${refusal}, which is told once`, async (t) => {
    const { open, context } = await visit(t);
    await context.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("", name);
      };
      if (name === "SecurityError") Object.defineProperty(window, "localStorage", { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, refusal);
    const tab = await open("play&north=human", "");
    await tab.play("L");
    await tab.says(words);
    await tab.press("ok");
    await tab.play("g");
    assert.equal((await tab.play("G")).controls.ok, undefined);
  });
}

test("a record is downloaded and opened, and so are a picture and the class's sheet", async (t) => {
  const { open } = await visit(t);
  const tab = await open("play&north=human", "#game=KcCg");
  const record = await tab.download("menu", "save-as");
  assert.match(record.name, /^lamlameta-.*\.lam$/);
  assert.match(record.bytes.toString(), /1\. K c 2\. C g/);
  const picture = await tab.download("menu", "save-picture");
  assert.equal(picture.bytes.readUInt32BE(16), 800);
  await tab.press("menu", "to-title");

  const sheet = await tab.download("learn", "sheet-a4");
  assert.match(execFileSync("pdftotext", ["-", "-"], { input: sheet.bytes }).toString(), /Lamlameta/);
  await tab.press("close");

  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("saved-games", "open-file")]);
  await chooser.setFiles({ name: "ours.lam", mimeType: "text/plain", buffer: Buffer.from("\ufeff1. L g", "utf16le") });
  await tab.until("the file's game", (it) => it.moves.join("") === "Lg");
  assert.deepEqual(tab.complaints, []);
});

test("the place is photographed behind the veil, and the engine gives way to the picture", async (t) => {
  const { open, context } = await visit(t);
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
    let report, draws;
    window.mostDraws = { veiled: 0, shown: 0 };
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...details) {
      const when = document.querySelector("#veil.lifted") ? "shown" : "veiled";
      mostDraws[when] = Math.max(mostDraws[when], ++draws);
      drawElementsInstanced.apply(this, details);
    };
    Object.defineProperty(window, "lamlametaReport", { get: () => report, set: (next) => ([report, draws] = [next, 0]) });
  });
  const tab = await open("play&north=5");
  await tab.play("K");
  const { veiled, shown } = await tab.page.evaluate(() => mostDraws);
  assert.ok(shown > 0 && 2 * shown < veiled, `${shown} draws, and ${veiled} behind the veil`);

  const [engine] = tab.page.workers();
  await engine.evaluate(() => {
    const { wait } = Atomics;
    Atomics.wait = (...details) => (self.rested = wait(...details));
  });
  await tab.play();
  assert.equal(await engine.evaluate(() => self.rested), "timed-out");
});

test("levels play the desktop's moves from the same seed", async (t) => {
  const { open } = await visit(t);
  const tab = await open("watch&south=2&north=5&seed=6");
  await tab.press("faster", "faster", "faster");
  const { moves } = await tab.until("eight moves", (it) => it.moves.length >= 8);
  moves.slice(0, 8).forEach((move, index) => {
    // The seed of a run's first game is one more than the run's.
    const options = ["analyse", "-", "--json", "--seed", "7", "--level", index % 2 ? "5" : "2"];
    const answer = execFileSync(process.env.LAMLAMETA, options, { input: moves.slice(0, index).join(" ") });
    assert.equal(move, JSON.parse(answer).best, `move ${index + 1}`);
  });
});

test("a study has values, a review and a variation with its comment, which a reload keeps", async (t) => {
  const { open } = await visit(t);
  const tab = await open("study", "#game=LgGeCcGiDjEaFi");
  await tab.on("Study");
  await tab.page.keyboard.press("Home");
  await tab.until("the start", (it) => it.moves.length === 0);
  await tab.play("K");
  await tab.press("comment");
  await tab.press("comment-text");
  await tab.page.keyboard.type("Try K", { delay: 150 });
  await tab.page.waitForFunction(() => history.state.bookmark.includes("Try K"));
  await tab.page.reload();
  await tab.press("review");
  await tab.until("a turning point", (it) => Object.keys(it.controls).some((name) => name.startsWith("turning")));
  const record = await tab.download("menu", "save-as");
  assert.match(record.bytes.toString(), /\(1\. K \{Try K\}\)/);
  assert.deepEqual(tab.complaints, []);
});
