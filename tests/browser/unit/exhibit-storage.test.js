// Where an exhibit keeps its counts, and whether they will last.

import assert from "node:assert/strict";
import test from "node:test";
import { checkThatStorageLasts, claimFolder } from "../../../assets/web/app/exhibit-storage.js";

function diskOf(files) {
  const rename = (from, to) => {
    files[to] = files[from];
    delete files[from];
  };
  return { read: (path) => files[path], rename };
}

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

const refuse = () => {
  throw new Error("refused");
};

test("a folder is named after the page's, however that is addressed", () => {
  const folders = ["hall/?showcase", "hall/index.html?showcase#x", "annex/"].map((path) => claimFolder(diskOf({}), `https://museum.example/${path}`));
  assert.deepEqual(folders, ["exhibit/hall/", "exhibit/hall/", "exhibit/annex/"]);
});

test("shared counts are taken over once, and replace none", () => {
  const files = { "counts.csv": "shared", "exhibit/hall/counts.csv": "own" };
  for (const path of ["hall", "annex", "foyer"]) claimFolder(diskOf(files), `https://museum.example/${path}/`);
  assert.deepEqual(files, { "exhibit/hall/counts.csv": "own", "exhibit/annex/counts.csv": "shared" });
});

test("counts that cannot be moved are used where they are", () => {
  assert.equal(claimFolder({ ...diskOf({ "counts.csv": "shared" }), rename: refuse }, "https://museum.example/"), "");
});

test("storage is trusted only once it has outlived a session", () => {
  const first = { localStorage: storage(), sessionStorage: storage() };
  for (const start of [1, 2]) assert.match(checkThatStorageLasts(first).join(), /private window/, `start ${start}`);
  assert.deepEqual(checkThatStorageLasts({ ...first, sessionStorage: storage() }), []);
  assert.match(checkThatStorageLasts({ ...first, localStorage: { getItem: refuse } }).join(), /forbidden/);
});
