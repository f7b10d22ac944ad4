// Measures the first visit and the second, and frames while level 5 thinks. See docs/development/performance.md for the method.

import { serve } from "./site.js";
import { Tab, launch } from "./visit.js";

const RUNS = Number(process.env.RUNS ?? 3);
const MOVES = 6;
const viewport = { width: 1280, height: 720 };
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function inAFreshBrowser(query, measure) {
  const [site, browser] = await Promise.all([serve(), launch()]);
  try {
    const tab = new Tab(await browser.newPage({ viewport }));
    await tab.page.goto(`${site.address}?report&${query}`);
    return await measure(tab, site);
  } finally {
    await browser.close();
    site.remove();
  }
}

async function firstVisit({ page }, site) {
  await page.locator("#veil.lifted").waitFor({ state: "attached", timeout: 120_000 });
  const secs = (await page.evaluate(() => performance.now())) / 1000;
  const files = new Map(site.served.map(({ name, bytes }) => [name, bytes.length]));
  const bytes = [...files.values()].reduce((sum, bytes) => sum + bytes);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await page.locator("#veil.lifted").waitFor({ state: "attached", timeout: 120_000 });
  return { secs, bytes, secondVisit: (await page.evaluate(() => performance.now())) / 1000 };
}

// A frame's time runs from the last frame's report to its own.
async function frames(tab) {
  await tab.myTurn();
  await tab.page.evaluate(() => {
    let [report, last] = [lamlametaReport, performance.now()];
    window.times = { thinking: [], ordinary: [] };
    const set = (next) => {
      const now = performance.now();
      const isThinking = host.workers.isBusy() && next.moves.length % 2 === 1;
      // After a frame that waits for the player, the game may have slept.
      if (!report.awaits_human && (isThinking || !next.still)) times[isThinking ? "thinking" : "ordinary"].push(now - last);
      [report, last] = [next, now];
    };
    Object.defineProperty(window, "lamlametaReport", { get: () => report, set });
  });
  for (let move = 0; move < MOVES; move++) await tab.play();
  const { thinking, ordinary } = await tab.page.evaluate(() => times);
  const [longest, usual] = [Math.max(...thinking), median(ordinary)];
  return { frames: thinking.length, longest, usual, longestOrdinary: Math.max(...ordinary), ratio: longest / usual };
}

for (const [query, measure] of [["", firstVisit], ["play&north=5&seed=1", frames]]) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await inAFreshBrowser(query, measure));
  console.table(runs);
}
