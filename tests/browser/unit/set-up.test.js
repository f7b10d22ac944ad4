// Which set-up an exhibit runs, and what its staff are told.

import assert from "node:assert/strict";
import test from "node:test";
import { DownloadError } from "../../../assets/web/app/download.js";
import { chooseSetUp } from "../../../assets/web/app/set-up.js";

const [TOML, PICTURE, LANGUAGE] = ["./exhibit.toml", "./board.png", "./languages/de.ftl"];
const OLD = { [TOML]: "level = 1\nidle_seconds = 600\n", [PICTURE]: "old\npicture", [LANGUAGE]: "start = Los" };
const NEW = { [TOML]: "level = 2\n", [PICTURE]: "new picture", [LANGUAGE]: "start = Anfang" };
const absent = new DownloadError("the server answered 404", "absent");

const asFiles = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
const asTexts = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, bytes.toString()]));

async function choose(last, host, keep) {
  let kept = last;
  const { files, warnings } = await chooseSetUp({
    fetchFile: async (path) => (typeof host[path] === "string" ? Buffer.from(host[path]) : Promise.reject(host[path] ?? absent)),
    namedBy: () => ({ pictures: [PICTURE], languages: [LANGUAGE] }),
    mistakesIn: (files) => Object.values(asTexts(files)).filter((text) => text.includes("mistake")),
    last: asFiles(last),
    keep: keep ?? (async (files) => void (kept = asTexts(files))),
  });
  return { runs: asTexts(files), kept, told: warnings.join("\n") };
}

async function assertFallsBack(host, cause) {
  const { runs, kept, told } = await choose(OLD, host);
  assert.deepEqual([runs, kept], [OLD, OLD]);
  assert.match(told, cause);
}

test("a whole set-up replaces the last", async () => {
  assert.deepEqual(await choose(OLD, NEW), { runs: NEW, kept: NEW, told: "" });
});

test("if any file fails, none of the new set-up is used", async () => {
  for (const path of [TOML, PICTURE, LANGUAGE]) {
    for (const error of [absent, new DownloadError("the server answered 429")]) {
      await assertFallsBack({ ...NEW, [path]: error }, new RegExp(`${path.slice(2)}: ${error.message}[^]*last set-up`));
    }
    await assertFallsBack({ ...NEW, [path]: "" }, /is empty/);
    await assertFallsBack({ ...OLD, [path]: OLD[path].slice(0, 4) }, /cut short/);
    await assertFallsBack({ ...NEW, [path]: "a mistake" }, /a mistake[^]*last set-up/);
  }
});

test("no network is no warning, unless it goes in the middle", async () => {
  const offline = new DownloadError("the server cannot be reached", "offline");
  await assertFallsBack({ [TOML]: offline }, /^$/);
  await assertFallsBack({ ...NEW, [PICTURE]: offline }, /board.png: the server cannot be reached/);
});

test("removing the last lines is an edit", async () => {
  for (const text of ["level = 1\n", "level = 1"]) assert.equal((await choose(OLD, { ...OLD, [TOML]: text })).runs[TOML], text);
});

test("a language that never had a file needs none", async () => {
  const without = { [TOML]: NEW[TOML], [PICTURE]: NEW[PICTURE] };
  assert.deepEqual(await choose({ [TOML]: OLD[TOML] }, without), { runs: without, kept: without, told: "" });
});

test("with no good set-up to go back to, what there is runs and is kept", async () => {
  const part = { [TOML]: "a mistake", [LANGUAGE]: "start = Los" };
  assert.deepEqual(await choose({}, part), { runs: part, kept: part, told: "cannot fetch board.png: the server answered 404" });
  const better = { ...NEW, [TOML]: "another mistake" };
  assert.deepEqual((await choose(part, better)).kept, better);
});

test("a set-up that cannot be kept runs, and the staff are told", async () => {
  const { runs, told } = await choose(OLD, NEW, () => Promise.reject(new Error("storage is full")));
  assert.deepEqual(runs, NEW);
  assert.match(told, /cannot be kept.*storage is full/);
});
