// Packs the real page around the stand-in for the game.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const EMPTY_PROGRAM = Buffer.from("\0asm\x01\0\0\0", "latin1");

const scratch = mkdtempSync(join(tmpdir(), "lamlameta-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

// Gives the site's folder. With `silenceMs`, a host that does not answer is given up sooner.
export function pack(version, { silenceMs } = {}) {
  const copy = mkdtempSync(join(scratch, version));
  for (const path of ["scripts/pack-web", "assets/web", "assets/lamlameta.svg", "assets/exhibit.toml", "docs/pictures/mora-wide.jpg"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  const download = join(copy, "assets/web/app/download.js");
  if (silenceMs) writeFileSync(download, readFileSync(download, "utf8").replace(/SILENCE_MS = \w+/, `SILENCE_MS = ${silenceMs}`));

  const [program, site] = ["program", "site"].map((name) => join(copy, name));
  mkdirSync(program);
  const standIn = readFileSync(new URL("lamlameta.js", import.meta.url), "utf8");
  writeFileSync(join(program, "lamlameta.js"), standIn.replace("@VERSION@", version));
  writeFileSync(join(program, "lamlameta_bg.wasm"), EMPTY_PROGRAM);
  execFileSync("python3", [join(copy, "scripts/pack-web"), program, site]);
  return site;
}

export const appOf = (folder) => readdirSync(folder).find((name) => name.startsWith("app-"));

// Every file that a version needs.
export function filesOf(folder) {
  const app = appOf(folder);
  const top = readdirSync(folder).filter((name) => /\.(html|js|webmanifest)$/.test(name));
  return [...top, ...readdirSync(join(folder, app)).map((name) => `${app}/${name}`)];
}

// Replaces the version on a server, and leaves the curator's files.
export function upload(folder, site) {
  rmSync(site.file(appOf(site.folder)), { recursive: true });
  for (const name of filesOf(folder)) cpSync(join(folder, name), site.file(name));
}
