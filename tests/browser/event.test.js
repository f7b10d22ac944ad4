// A whole event: the host's real window, two phones in Chromium on plain HTTP, and ten bots.
// With PICTURES=DIR, each view is saved there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { Bot } from "./bot.js";
import { freePort } from "./proxy.js";
import { Tab, launch } from "./visit.js";
import { needsAWindow, openWindow } from "./window.js";

const SETTINGS = 'speed = "fastest"\nreduced_motion = true';
// North has six pairs after these, and wins a short game.
const MOVES = "BkKh";
// To a browser, only a name other than localhost's is not secure.
const HOST = "stand.test";

const picture = (tab, name) => process.env.PICTURES && tab.page.screenshot({ path: join(process.env.PICTURES, `event-${name}.png`), timeout: 120_000 });

async function phone(t, address, name) {
  const browser = await launch([`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"]);
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale: "en" });
  await context.addInitScript((text) => (localStorage["lamlameta/settings.toml"] ??= text), SETTINGS);
  const tab = new Tab(await context.newPage());
  await tab.page.goto(`${address}?report`);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.press("your-name");
  await tab.page.locator("input:focus").pressSequentially(name);
  await tab.press("event-join", "event-ready");
  await tab.says("You will be called");
  return tab;
}

async function sow(tab, index) {
  const { awa } = await tab.until("my turn", (it) => it.ready && it.live && it.awaits_human && it.controls.menu && it.moves.length === index);
  await tab.page.locator("#veil").waitFor({ state: "hidden" });
  await tab.click(awa[MOVES[index]]);
  await tab.until("the move", (it) => it.moves.length > index);
}

// From the records alone, as the command line replays them: name, place, points and pairs.
function standingsOf(folder) {
  const tallies = new Map();
  for (const file of readdirSync(folder).filter((it) => it.endsWith(".lam")).map((it) => join(folder, it))) {
    const { winner, score } = JSON.parse(execFileSync(process.env.LAMLAMETA, ["replay", file, "--json"]));
    for (const [index, side] of ["south", "north"].entries()) {
      const [, name] = new RegExp(`\\[${side} "(.*)"\\]`, "i").exec(readFileSync(file, "utf8"));
      const [points, pairs] = tallies.get(name) ?? [0, 0];
      tallies.set(name, [points + ({ [side]: 2, draw: 1 }[winner] ?? 0), pairs + score[index]]);
    }
  }
  const ahead = ([points, pairs]) => [...tallies.values()].filter((it) => it[0] > points || (it[0] === points && it[1] > pairs));
  return [...tallies].map(([name, tally]) => [`"${name}"`, 1 + ahead(tally).length, ...tally].join()).sort();
}

test("twelve play a whole event, with a latecomer, a leaver and a host that is killed", needsAWindow, async (t) => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "lamlameta-")), await freePort()];
  writeFileSync(join(folder, "settings.toml"), SETTINGS);
  const authority = `127.0.0.1:${port}`;
  const host = (size) => openWindow(t, folder, size, ["host", "--listen", authority, "--site", process.env.LAMLAMETA_SITE]);
  let screen = await host("1280x720");
  const { event } = (await screen.until("the code", (it) => it.ready && it.event?.address)).event;
  const code = join(folder, "code.png");
  screen.page.screenshot({ path: code });
  execFileSync("mogrify", ["-resize", "25%", code]);
  const scanned = execFileSync("zbarimg", ["-q", "--raw", code], { stdio: "pipe" }).toString().trim();
  assert.equal(scanned, `http://${authority}/${event}`);
  await screen.press("event-organiser", "seconds-120", "close");

  const address = scanned.replace("127.0.0.1", HOST);
  const [zoe, almaz] = [await phone(t, address, "Zoë"), await phone(t, address, "<b>Almaz")];
  await picture(zoe, "lobby");
  await almaz.press("visit-puzzles");
  const bots = [];
  const arrive = (name) => bots.push(Object.assign(new Bot(authority, event, name), { mostGames: 4, delayMs: 300 })) && bots.at(-1);
  t.after(() => bots.forEach((it) => it.leave()));
  const [leaver] = ["Leaver", "አልማዝ", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hana"].map(arrive);
  const choose = leaver.choose;
  leaver.choose = (state) => (state.moves.length < 2 ? choose(state) : leaver.leave());
  await screen.until("eleven", (it) => it.event.standings.filter(({ status }) => status === "waiting").length === 11);
  await screen.press("event-start");
  await almaz.until("the call", (it) => it.controls["event-come"]).then(() => picture(almaz, "call"));
  await almaz.press("event-come");
  await sow(zoe, 0);
  await sow(almaz, 1);

  screen.process.kill("SIGKILL");
  await once(screen.process, "exit");
  await zoe.says("No connection");
  screen = await host("800x520");
  arrive("Latecomer");
  await sow(zoe, 2);
  await almaz.page.reload();
  await sow(almaz, 3);
  await almaz.until("the result", (it) => it.controls["event-next"]).then(() => picture(almaz, "result"));
  await almaz.press("to-title");

  const hasPlayed = ({ won, drawn, lost }) => won + drawn + lost > 0;
  await screen.until("a game for each", (it) => it.event.standings.length === 12 && it.event.standings.every(hasPlayed));
  await screen.press("event-organiser", "event-tab-finish", "event-end");
  const { standings } = (await screen.until("the prizes", (it) => it.event.moments.length > 0)).event;
  await screen.press("event-organiser", "event-tab-finish", "event-export");
  await screen.says("are saved in");
  await almaz.says("The event is over");
  await picture(almaz, "end");

  const saved = join(folder, "events", readdirSync(join(folder, "events"))[0]);
  const expected = standingsOf(saved);
  const rows = readFileSync(join(saved, "standings.csv"), "utf8").trim().split("\n").slice(1);
  assert.deepEqual(rows.map((it) => it.replace(/^"'/, '"').split(",").slice(0, 4).join()).sort(), expected);
  assert.deepEqual(standings.map((it) => [`"${it.name}"`, it.place, it.points, it.pairs].join()).sort(), expected);
  assert.equal(expected.length, 12);
  assert.equal(standings.find((it) => it.name === "Leaver").lost, 1);
  assert.deepEqual([zoe.complaints, almaz.complaints], [[], []]);
  t.after(() => rmSync(folder, { recursive: true }));
});
