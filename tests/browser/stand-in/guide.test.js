// Runs the kiosk command of docs/exhibit.md as it stands, on a screen with no graphics card.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { serve } from "../site.js";
import { executablePath } from "../visit.js";
import { pack } from "./pack.js";

// No driver is attached, because it would add flags of its own. The page reports to its server.
const REPORTER = `<script>
  speechSynthesis.getVoices();
  let seconds = 0;
  setInterval(() => {
    const report = { runs: Boolean(window.game.version), speaks: speechSynthesis.getVoices().some((voice) => voice.localService) };
    const hasFailed = !document.querySelector("#again").hidden || ++seconds > 45;
    if ((report.runs && report.speaks) || hasFailed) fetch("report?" + JSON.stringify(report));
  }, 1000);
</script>`;

test("the guide's kiosk command draws and speaks", { timeout: 180_000 }, async (t) => {
  const guide = readFileSync(new URL("../../../docs/exhibit.md", import.meta.url), "utf8");
  const [, flags, query] = /chrome ((?:--\S+\s+)+)"https:[^?"]+(\?[^"]+)"/.exec(guide);
  const site = await serve(pack("first"));
  appendFileSync(site.file("index.html"), REPORTER);
  writeFileSync(site.file("report"), "");
  const report = new Promise((resolve) => {
    site.faults.set("report", (response) => resolve(JSON.parse(decodeURIComponent(response.end().req.url.split("?")[1]))));
  });

  const home = mkdtempSync(join(tmpdir(), "lamlameta-"));
  // A machine for tests may have no sound card, and then Speech Dispatcher would not start.
  writeFileSync(join(home, ".asoundrc"), "pcm.!default { type null }");
  // These concern the account and the network, and neither graphics nor speech.
  const housekeeping = ["--no-first-run", "--disable-background-networking", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])];
  const command = [executablePath, ...housekeeping, ...flags.trim().split(/\s+/), site.address + query];
  const env = { PATH: process.env.PATH, HOME: home };
  const browser = spawn("xvfb-run", ["-a", ...command], { env, detached: true, stdio: "ignore" });
  t.after(async () => {
    process.kill(-browser.pid);
    await once(browser, "exit");
    site.remove();
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  assert.deepEqual(await report, { runs: true, speaks: true });
});
