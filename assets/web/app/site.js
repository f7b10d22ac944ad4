// The files beside the page, whose paths begin with `./`. The game reads without waiting, so an
// exhibit's are fetched before it starts. Otherwise there is only the font, fetched when it is first read.

import { causeOf, download } from "./download.js";
import * as kept from "./kept-files.js";
import { chooseSetUp } from "./set-up.js";

/** @import { Files } from "./kept-files.js" */

const FONT = "./fonts/NotoSansEthiopic-Regular.ttf";

/** @type {Files} */
let setUp = new Map();
/** @type {Uint8Array<ArrayBuffer> | undefined} */
let font;
/** @type {Promise<string[]> | undefined} */
let fontDownload;
let hasFontDownloadEnded = false;
let onFont = () => {};

/** @param {string} path */
export function read(path) {
  if (path !== FONT) return setUp.get(path);
  fontDownload ??= fetchFont().finally(() => onFont());
  return font;
}

export const paths = () => [...new Set([...setUp.keys(), ...(font ? [FONT] : [])])];

/** @param {string} path */
export const mayArrive = (path) => path === FONT && !hasFontDownloadEnded;

/** @param {() => void} listener Called when the font has come, or has failed to. */
export function onFontDownloadEnd(listener) {
  onFont = listener;
}

/** Resolves at once if the font has not been asked for. */
export const fontDownloadEnd = async () => fontDownload;

/**
 * @param {{ filesNamedBySetUp(): string, mistakesInSetUp(): string[] }} game
 * @returns {Promise<string[]>} Warnings for the staff.
 */
export async function loadExhibit(game) {
  // It may have no network by the time that a visitor chooses Amharic.
  fontDownload = fetchFont();
  const { files, warnings } = await chooseSetUp({
    fetchFile,
    namedBy(files) {
      setUp = files;
      const { pictures, languages } = JSON.parse(game.filesNamedBySetUp());
      return { pictures: pictures.filter(isOnTheSite), languages: languages.filter(isOnTheSite) };
    },
    mistakesIn(files) {
      setUp = files;
      return game.mistakesInSetUp();
    },
    last: await kept.load("set-up"),
    keep: (files) => kept.save("set-up", files),
  });
  setUp = files;
  return [...warnings, ...(await fontDownload)];
}

/** @param {string} path */
const isOnTheSite = (path) => path.startsWith("./");

/** @param {string} path */
async function fetchFile(path) {
  return (await download(path.split("/").map(encodeURIComponent).join("/"))).bytes;
}

// Gives the cause if there is none to be had.
async function fetchFont() {
  try {
    const bytes = await fetchFile(FONT);
    await new FontFace("check", bytes).load().catch(() => Promise.reject(new Error("it is damaged")));
    font = bytes;
    await kept.save("font", new Map([[FONT, bytes]])).catch(() => {});
    return [];
  } catch (error) {
    font = (await kept.load("font")).get(FONT);
    return font ? [] : [`cannot fetch ${FONT.slice(2)}: ${causeOf(error)}`];
  } finally {
    hasFontDownloadEnded = true;
  }
}
