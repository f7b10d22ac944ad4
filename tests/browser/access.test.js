// What a screen reader finds, in Chromium's own accessibility tree.

import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./visit.js";

test("a screen reader finds the buttons and the board, presses them, and hears the narration", async (t) => {
  const { open, context } = await visit(t);
  const tab = await open();
  const devtools = await context.newCDPSession(tab.page);
  const tree = async () => {
    const { nodes } = await devtools.send("Accessibility.getFullAXTree");
    return nodes.filter((node) => !node.ignored).map((node) => `${node.role.value}: ${node.name?.value}`);
  };
  const press = (name) => tab.page.getByRole("button", { name }).first().dispatchEvent("click");
  await tab.on("Title");
  assert.ok((await tree()).includes("button: New game"));

  await press("New game");
  await tab.page.getByRole("dialog", { name: "New game" }).waitFor({ state: "attached" });
  await tab.page.keyboard.press("Tab");
  await tab.page.waitForFunction(() => document.activeElement.matches("[role=dialog] button"));
  await tab.press("start");
  await tab.myTurn();
  const board = await tree();
  assert.ok(board.includes("group: South") && board.filter((it) => /^button: [A-L]:/.test(it)).length === 24, board.join("\n"));

  await press(/^K:/);
  await tab.page.getByRole("status").getByText("South sows from K in 9 laps").waitFor({ state: "attached" });
});

test("with no voice, the game says so and plays on", async (t) => {
  const { open } = await visit(t);
  const tab = await open("play");
  await tab.myTurn();
  await tab.page.keyboard.press("v");
  await tab.says("cannot speak");
  await tab.press("ok");
  assert.equal((await tab.play("K")).moves.length, 2);
});

test("only a voice on the device speaks, and a new sentence interrupts the old", async (t) => {
  const { open, context } = await visit(t);
  await context.addInitScript(() => {
    const voices = [false, true].map((localService) => ({ lang: "en-GB", localService }));
    window.heard = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const speak = ({ text, voice }) => text && heard.push(voice.localService ? text : "to a server");
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel: () => heard.push("stop") } });
  });
  const tab = await open("play");
  await tab.myTurn();
  await tab.page.keyboard.press("v");
  await tab.page.waitForFunction(() => heard.some((text) => text.startsWith("Speech is on")));
  await tab.page.keyboard.press("s");
  await tab.page.waitForFunction(() => heard.at(-1).includes("South") && heard.at(-2) === "stop");
});
