// Whole live games by clicks, through nginx at a sub-path. With PICTURES=DIR, each view is saved there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { proxy } from "./proxy.js";
import { Tab, launch, visit } from "./visit.js";
import { needsAWindow, openWindow } from "./window.js";

const SETTINGS = 'speed = "fastest"\nreduced_motion = true';
// North has six pairs after these, and wins a short game.
const MOVES = "BkKh";

async function profile(t, address, viewport = { width: 800, height: 560 }) {
  const browser = await launch(["--ignore-certificate-errors"]);
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport, locale: "en" });
  await context.addInitScript((text) => (localStorage["lamlameta/settings.toml"] ??= text), SETTINGS);
  const tab = new Tab(await context.newPage());
  await tab.page.goto(address.replace(/#|$/, "?report$&"));
  await tab.until("the scene", (it) => it.ready);
  return tab;
}

const picture = (tab, name) => process.env.PICTURES && tab.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), timeout: 120_000 });

async function giveName(tab, name) {
  await tab.press("your-name");
  await tab.page.locator("input:focus").pressSequentially(name);
}

async function invite(tab) {
  await tab.press("play-live");
  await giveName(tab, "Zoë");
  await tab.press("live-invite");
  return (await tab.until("the link", (it) => it.link && it.controls["live-withdraw"])).link;
}

async function sow(tab, index) {
  const { awa } = await tab.until("my turn", (it) => it.ready && it.awaits_human && it.controls.menu && it.moves.length === index);
  await tab.page.locator("#veil").waitFor({ state: "hidden" });
  await tab.click(awa[MOVES[index]]);
}

const seesTheEnd = (tab) => tab.until("the end", (it) => it.over && it.still && it.moves.join("") === MOVES);

test("two profiles play a whole game before a watcher, through a reload and a restart", async (t) => {
  const server = await proxy(t);
  const zoe = await profile(t, server.address);
  const link = await invite(zoe);
  const code = await zoe.page.screenshot({ path: join(server.folder, "code.png") }).then(() => join(server.folder, "code.png"));
  assert.equal(execFileSync("zbarimg", ["-q", "--raw", code], { stdio: "pipe" }).toString().trim(), link);
  assert.ok(link.startsWith(`${server.address}#live=`));

  const bo = await profile(t, link, { width: 390, height: 844 });
  await giveName(bo, "<b>Bo");
  await bo.press("live-join");
  await sow(zoe, 0);
  await bo.until("the opening", (it) => it.awaits_human);
  assert.deepEqual([await zoe.page.title(), await bo.page.title()].map((it) => it.startsWith("Your move")), [false, true]);
  const watcher = await profile(t, link);
  assert.deepEqual((await watcher.on("Watch")).moves, ["B"]);

  await zoe.page.reload();
  await zoe.on("Play");
  await server.kill();
  await bo.says("No connection");
  await sow(bo, 1);
  await server.start();
  await sow(zoe, 2);
  const tabs = { zoe, bo, watcher };
  for (const [name, tab] of Object.entries(tabs)) await tab.until("three moves", (it) => it.still && it.moves.length === 3).then(() => picture(tab, name));
  await sow(bo, 3);
  for (const [name, tab] of Object.entries(tabs)) {
    await seesTheEnd(tab);
    await tab.until("the result", (it) => it.controls.close).then(() => picture(tab, `${name}-end`));
    assert.deepEqual(await tab.stored(), tab === watcher ? [] : [MOVES]);
    assert.deepEqual(tab.complaints, []);
  }
});

test("a static host offers no live play", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.press("rules", "close");
  assert.equal((await tab.until("the menu", (it) => it.controls["new-game"])).controls["play-live"], undefined);
});

test("a desktop window plays a browser over TLS", needsAWindow, async (t) => {
  const server = await proxy(t, { tls: true });
  const zoe = await profile(t, server.address);
  const link = await invite(zoe);

  const data = join(server.folder, "desktop");
  mkdirSync(data);
  writeFileSync(join(data, "settings.toml"), SETTINGS);
  const desktop = await openWindow(t, data, "1024x640", ["join", link, "--name", "Bo"], { SSL_CERT_FILE: server.certificate });
  for (const index of [0, 1, 2, 3]) await sow([zoe, desktop][index % 2], index);
  for (const [name, tab] of Object.entries({ browser: zoe, desktop })) {
    await seesTheEnd(tab);
    await tab.until("the result", (it) => it.controls["live-rematch"]).then(() => picture(tab, name));
  }
});
