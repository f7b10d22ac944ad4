// Chooses an exhibit's set-up: the host's if it is whole and has no mistake, or else the last good one.

import { DownloadError, causeOf } from "./download.js";

/** @import { Files } from "./kept-files.js" */

/**
 * @typedef {object} Sources
 * @property {(path: string) => Promise<Uint8Array<ArrayBuffer>>} fetchFile
 * @property {(files: Files) => { pictures: string[], languages: string[] }} namedBy
 *   The paths that `exhibit.toml` names. A language need not have a file.
 * @property {(files: Files) => string[]} mistakesIn
 * @property {Files} last
 * @property {(files: Files) => Promise<void>} keep
 */

const SET_UP = "./exhibit.toml";
const STAND_IN = "until that is mended, the exhibit uses the last set-up that was good";
const LINE_ENDS = [0x0a, 0x0d];

/**
 * @param {Sources} sources
 * @returns {Promise<{ files: Files, warnings: string[] }>} The warnings are for the staff.
 */
export async function chooseSetUp(sources) {
  const { last, mistakesIn } = sources;
  const { files, failures, isOffline } = await fetchSetUp(sources);
  if (last.has(SET_UP)) {
    // An exhibit needs no network, so that is no reason for a warning.
    if (isOffline) return { files: last, warnings: [] };
    if (failures.length) return { files: last, warnings: [...failures, STAND_IN] };
    const mistakes = mistakesIn(files);
    if (mistakes.length && !mistakesIn(last).length) return { files: last, warnings: [...mistakes, STAND_IN] };
  }
  if (files.has(SET_UP)) {
    await sources.keep(files).catch((error) => failures.push(`the set-up cannot be kept for use offline: ${causeOf(error)}`));
  }
  return { files, warnings: failures };
}

/** @param {Sources} sources */
async function fetchSetUp({ fetchFile, namedBy, last }) {
  /** @type {Files} */
  const files = new Map();
  /** @type {string[]} */
  const failures = [];
  let isOffline = false;

  /** @param {string} path */
  const add = async (path, isOptional = false) => {
    try {
      const bytes = await fetchFile(path);
      checkNotCutShort(path, bytes, last.get(path));
      files.set(path, bytes);
    } catch (error) {
      const kind = error instanceof DownloadError ? error.kind : "failed";
      const mayBeRemoved = isOptional && kind === "absent";
      if (mayBeRemoved && !last.has(path)) return;
      if (path === SET_UP) isOffline = kind === "offline";
      const advice = mayBeRemoved ? "; to do without it, leave a file that holds only a comment" : "";
      failures.push(`cannot fetch ${path.slice(2)}: ${causeOf(error)}${advice}`);
    }
  };

  await add(SET_UP);
  if (files.has(SET_UP)) {
    const { pictures, languages } = namedBy(files);
    await Promise.all([...pictures.map((path) => add(path)), ...languages.map((path) => add(path, true))]);
  }
  return { files, failures: failures.sort(), isOffline };
}

/**
 * A curator's file has no checksum, and half of one may have no mistake. But no edit leaves just the
 * start of the last file, unless it removes whole lines of a text.
 * @param {string} path
 * @param {Uint8Array} bytes
 * @param {Uint8Array} last
 */
function checkNotCutShort(path, bytes, last = new Uint8Array()) {
  const { length } = bytes;
  if (length === 0 && (path === SET_UP || last.length > 0)) throw new Error("it is empty");
  if (length >= last.length || bytes.some((byte, at) => byte !== last[at])) return;
  if (!/\.(toml|ftl)$/.test(path)) throw new Error("it is cut short");
  if (!LINE_ENDS.includes(last[length - 1]) && !LINE_ENDS.includes(last[length])) {
    throw new Error("it is cut short; if it is meant to end so, add a line break");
  }
}
