// An exhibit's set-up, its storage and its installation, in Chromium.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";
import { FAULTS, serve } from "../site.js";
import { executablePath } from "../visit.js";
import { isKept, kiosk, start } from "./kiosk.js";
import { pack } from "./pack.js";

const standIn = pack("first", { silenceMs: 3000 });
const FILES = ["exhibit.toml", "our board.png", "languages/de.ftl"];
const setUpOf = (venue) => [`venue = "${venue}"\nlanguages = ["de"]\npicture = "our board.png"\n`, `A board in ${venue}`, `start = Los in ${venue}`];
const about = (words, { warnings }) => warnings.filter((warning) => warning.includes(words));

function put(site, setUp) {
  mkdirSync(site.file("languages"), { recursive: true });
  FILES.forEach((name, index) => writeFileSync(site.file(name), setUp[index]));
}

test("whatever a host answers for a file of the set-up, the last good one runs, and the cause is named", async (t) => {
  const { site, page, start } = await kiosk(t, standIn);
  const good = setUpOf("Town Museum");
  put(site, good);
  assert.deepEqual((await start()).setUp, good);
  await isKept(page);
  const faults = [
    ...[403, 429, 404].map((status) => [(response) => response.writeHead(status).end(), `answered ${status}`]),
    [FAULTS["a page of HTML"], "a web page"],
    [FAULTS["half the bytes"], "cut short"],
    [FAULTS["no answer"], "did not answer"],
  ];
  for (const name of FILES) {
    for (const [fault, cause] of faults) {
      site.faults = new Map([[name, fault]]);
      const game = await start();
      assert.deepEqual(game.setUp, good, `${name}: ${cause}`);
      assert.match(about(name, game).join(), new RegExp(cause));
    }
  }
  put(site, setUpOf("New Hall"));
  site.faults = new Map([[FILES[1], FAULTS["an error"]]]);
  assert.deepEqual((await start()).setUp, good);
  site.stop();
  const offline = await start();
  assert.deepEqual([offline.setUp, about("exhibit.toml", offline)], [good, []]);
});

test("the font is kept only if it is whole", async (t) => {
  const { site, page, start } = await kiosk(t, standIn);
  const name = "fonts/NotoSansEthiopic-Regular.ttf";
  cpSync(process.env.ETHIOPIC_FONT_FILE ?? "/usr/share/fonts/truetype/noto/NotoSansEthiopic-Regular.ttf", site.file(name));
  const length = () => page.evaluate((path) => host.disk.read(path)?.length, `./${name}`);
  site.faults.set(name, FAULTS["half the bytes"]);
  const game = await start();
  assert.equal(await length(), undefined);
  assert.match(about(name, game).join(), /damaged/);
  for (const fault of [undefined, ...Object.values(FAULTS)]) {
    site.faults = new Map(fault && [[name, fault]]);
    await start();
    assert.equal(await length(), readFileSync(site.file(name)).length);
  }
});

test("installing from ?showcase installs the exhibit", async (t) => {
  const { site, context, page, start } = await kiosk(t, standIn);
  const devtools = await context.newCDPSession(page);
  for (const query of ["?showcase", ""]) {
    await start(site.address + query);
    const { errors, url, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual([errors, new URL(JSON.parse(data).start_url, url).href], [[], site.address + query]);
  }
});

test("two exhibits of one site have their own counts, and the first takes over the first release's", async (t) => {
  const { site, page, start } = await kiosk(t, standIn);
  cpSync(standIn, site.file("annex"), { recursive: true });
  const counts = () => page.evaluate(() => new TextDecoder().decode(host.disk.read(`${host.kiosk.dataFolder()}counts.csv`)));
  await start(site.address);
  await page.evaluate(() => localStorage.setItem("lamlameta/counts.csv", "1700000000000\nold counts"));
  await start();
  assert.equal(await counts(), "old counts");
  await start(`${site.address}annex/index.html?showcase`);
  assert.equal(await counts(), "");
  await start();
  assert.equal(await counts(), "old counts");
});

test("the staff are warned in a private window, and not in a profile that has outlived a restart", async (t) => {
  const inPrivate = await kiosk(t, standIn);
  for (const time of [1, 2]) assert.equal(about("private window", await inPrivate.start()).length, 1, `start ${time}`);

  const [site, profile] = [await serve(standIn), mkdtempSync(join(tmpdir(), "lamlameta-"))];
  t.after(() => (site.remove(), rmSync(profile, { recursive: true })));
  const warnings = [];
  while (warnings.length < 2) {
    const context = await chromium.launchPersistentContext(profile, { executablePath });
    warnings.push(about("private window", await start(await context.newPage(), `${site.address}?showcase`)).length);
    await context.close();
  }
  assert.deepEqual(warnings, [1, 0]);
});
