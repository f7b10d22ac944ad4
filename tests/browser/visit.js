// A visitor with a fresh Chromium, who finds their way by the window's report.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { serve } from "./site.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export function launch(args = []) {
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", ...args] });
}

// Whatever the test does, the page asks nothing of another site.
export async function visit(test, { args, settings = 'speed = "fastest"', ...options } = {}) {
  const [site, browser] = await Promise.all([serve(), launch(args)]);
  const context = await browser.newContext({ viewport: { width: 800, height: 500 }, locale: "en", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript((text) => (localStorage["lamlameta/settings.toml"] ??= text), settings);
  const strays = [];
  context.on("request", (it) => it.url().startsWith(site.address) || it.url().startsWith("blob:") || strays.push(it.url()));
  test.after(async () => {
    await browser.close();
    site.remove();
    assert.deepEqual(strays, []);
  });
  const open = async (query = "", fragment = "") => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(`${site.address}?${query}&report${fragment}`);
    return tab;
  };
  return { site, context, open };
}

export class Tab {
  complaints = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (line) => /ERROR|WARN|panicked|GL_INVALID/.test(line.text()) && this.complaints.push(line.text()));
  }

  async until(what, holds) {
    let report;
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await this.page.waitForTimeout(100)) {
      // It fails in the middle of a reload.
      report = await this.page.evaluate(() => window.lamlametaReport).catch(() => {});
      if (report && holds(report)) return report;
    }
    assert.fail(`never came: ${what}\n${this.complaints.join("\n")}\n${JSON.stringify({ ...report, awa: undefined })}`);
  }

  on = (screen) => this.until(screen, (it) => it.screen === screen && it.ready);
  myTurn = () => this.until("my turn", (it) => it.ready && it.still && (it.awaits_human || it.over));
  says = (words) => this.until(words, (it) => it.said.join(" ").includes(words));

  async click([x, y]) {
    const { frame } = await this.until("a frame", () => true);
    await this.page.mouse.move(x, y);
    await this.page.mouse.click(x, y);
    await this.until("the next frames", (it) => it.frame > frame + 1);
  }

  async press(...names) {
    for (const name of names) {
      await this.until(name, (it) => it.ready && it.controls[name]);
      await this.page.locator("#veil").waitFor({ state: "hidden" });
      await this.click((await this.until(name, (it) => it.controls[name])).controls[name]);
    }
  }

  // The first legal move, unless one is named.
  async play(letter) {
    const { moves, legal, awa } = await this.myTurn();
    await this.click(awa[letter ?? legal[0]]);
    await this.until("the move", (it) => it.moves.length > moves.length);
    return this.myTurn();
  }

  async playToTheEnd() {
    let report = await this.myTurn();
    while (!report.over) report = await this.play();
    return report;
  }

  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  // The moves of every stored game.
  async stored() {
    const files = Object.entries(await this.page.evaluate(() => ({ ...localStorage })));
    const games = files.filter(([name]) => name.endsWith(".lam"));
    return games.map(([, text]) => text.split("\n\n")[1].replace(/[^a-l]/gi, "")).sort();
  }
}
