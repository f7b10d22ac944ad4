// The desktop game on a display of its own, driven like a tab.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab } from "./visit.js";

export const needsAWindow = { skip: !process.env.LAMLAMETA_GUI && "LAMLAMETA_GUI names no graphical build" };

// Its data are in `folder`.
export async function openWindow(test, folder, size, args, variables = {}) {
  const screen = spawn("Xvfb", `-displayfd 1 -screen 0 ${size}x24 -nolisten tcp`.split(" "));
  const report = join(folder, "report.json");
  rmSync(report, { force: true });
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const env = { ...process.env, ...variables, DISPLAY, LAMLAMETA_REPORT: report };
  const game = spawn(process.env.LAMLAMETA_GUI, [...args, "--size", size, "--quality", "low", "--lang", "en", "--data-dir", folder], { env });
  test.after(() => [game, screen].forEach((it) => it.kill()));
  const run = (program, ...words) => execFileSync(program, words.map(String), { env });
  // As much of a page as a `Tab` needs.
  const tab = new Tab({
    on() {},
    evaluate: async () => JSON.parse(readFileSync(report, "utf8")),
    waitForTimeout: sleep,
    locator: () => ({ waitFor() {} }),
    screenshot: ({ path }) => run("import", "-window", "root", path),
    mouse: { move: (...at) => run("xdotool", "mousemove", ...at.map(Math.round)), click: () => run("xdotool", "click", 1) },
  });
  return Object.assign(tab, { process: game });
}
