// What happens when the game cannot go on. A reload brings back what it was showing.

import * as disk from "./disk.js";
import { claimFolder } from "./exhibit-storage.js";

const LINES_KEPT = 50;

export const DATA_FOLDER = veil.isExhibit ? claimFolder(disk, location.href) : "";
const LOG = `${DATA_FOLDER}showcase.log`;

export function crash(cause) {
  const text = String(cause?.message ?? cause).split("\n")[0];
  if (veil.isExhibit) noteForTheStaff(text);
  veil.fail("stopped", text);
}

export const noteForTheStaff = (text) => log(`error: ${text}; restarted`);
export const warnTheStaff = (text) => log(`warning: ${text}`);
export const clearLog = () => disk.remove(LOG);

function log(line) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const time = local.toISOString().slice(0, 19).replace("T", " ");
  const lines = new TextDecoder().decode(disk.read(LOG)).split("\n").slice(-LINES_KEPT);
  try {
    disk.write(LOG, new TextEncoder().encode([...lines, `${time} ${line}`].join("\n")));
  } catch {
    // Full storage must not keep the exhibit from starting again.
  }
}

// A panic ends in a trap. Other errors may be an extension's, and the game lives through them.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, ({ error, reason = error }) => {
    if (reason instanceof WebAssembly.RuntimeError) crash(reason);
  });
}
