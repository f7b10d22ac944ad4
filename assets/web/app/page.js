// The address, the clipboard, files and the screen: what the game asks of its page, and hears from it.

import { share, writeText } from "./clipboard.js";
import { crash, warnTheStaff } from "./crash.js";
import { bring } from "./disk.js";
import { isInAField } from "./fields.js";
import { listenForBack } from "./history.js";
import { tell } from "./news.js";
import { fontDownloadEnd } from "./site.js";

export { crash };
export { showFields } from "./fields.js";
export { bookmark, catchBack } from "./history.js";
export { mirror } from "./mirror.js";

// With Ctrl or Cmd, these are the game's or a text field's. All other shortcuts stay the browser's.
const OWN_CHORDS = /^(a|q|s|y|z|arrow\w+|home|end|backspace|delete|control|meta|shift)$/i;
const CONTEXT_PATIENCE_MS = 2000;

const canvas = document.getElementById("game");
let wantsScreen = false;

export const wantsReport = () => new URLSearchParams(location.search).has("report");
export const report = (json) => (window.lamlametaReport = JSON.parse(json));
export const setLanguage = (tag) => (document.documentElement.lang = tag);

export async function unveil() {
  await fontDownloadEnd();
  veil.lift();
  // Only now, so that it takes nothing from the first visit's download.
  navigator.serviceWorker?.register("service-worker.js").catch((error) => {
    if (veil.isExhibit && !navigator.serviceWorker.controller) warnTheStaff(`no offline copy could be made (${error.message})`);
  });
}

export function askBeforeClosing(isNeeded) {
  window.onbeforeunload = isNeeded ? () => true : null;
}

export async function copy(text, question, success = "game") {
  const outcome = await writeText(text, question);
  if (outcome !== "unknown") tell({ copied: outcome === "copied" ? success : "nothing" });
}

export async function copyLink(fragment, question) {
  const link = new URL(fragment, location.origin + location.pathname).href;
  if (!(await share(link))) await copy(link, question, "link");
}

export function paste(question) {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt(question))
    .then((text) => text !== null && tell({ paste: text }));
}

// It lists all files, because a tablet greys out an ending that it does not know.
export function pickFile() {
  // On iOS, only an input that is in the page reports its choice.
  document.getElementById("file")?.remove();
  const input = document.body.appendChild(Object.assign(document.createElement("input"), { id: "file", type: "file", hidden: true }));
  input.onchange = () => input.files.length && bring(input.files[0]);
  input.click();
}

// A browser allows it only after a gesture, so each gesture tries again.
export function fillScreen(isWanted) {
  if (wantsScreen && !isWanted && document.fullscreenElement) document.exitFullscreen();
  wantsScreen = isWanted;
  if (isWanted && !document.fullscreenElement && navigator.userActivation?.isActive) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
}

function isTheBrowsers(event) {
  if (event.getModifierState("AltGraph") || (event.ctrlKey && event.shiftKey && event.code === "KeyQ")) return false;
  if (event.ctrlKey || event.metaKey) return !OWN_CHORDS.test(event.key);
  return /^F([1-9]|1[01])$/.test(event.key) || (event.altKey && event.key.startsWith("Arrow"));
}

// Where Chromium only imitates a dense screen, it counts the canvas's pixels as if it did not.
function mendPixelCounts() {
  const name = "devicePixelContentBoxSize";
  const counted = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!counted) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    get() {
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((it) => Math.round(it * devicePixelRatio));
      const sizes = counted.call(this);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 1 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}

export function listen() {
  mendPixelCounts();
  // The game would swallow whatever key reaches it.
  addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
  addEventListener("copy", (event) => isInAField(event) || tell("copy"));
  addEventListener("paste", (event) => isInAField(event) || tell({ paste: event.clipboardData.getData("text") }));
  listenForBack();
  addEventListener("hashchange", () => location.hash.startsWith("#game=") && tell({ link: location.hash }));
  addEventListener("hashchange", () => /^#(live|event)=/.test(location.hash) && tell({ link: location.href }));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) bring(file);
  });
  addEventListener("pointerup", () => fillScreen(wantsScreen), true);
  addEventListener("fullscreenchange", () => document.fullscreenElement || tell("leftFullscreen"));
  // All that was on the graphics card has gone with it, so the page starts again from its bookmark.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    crash("the graphics were reset");
    setTimeout(() => location.reload(), CONTEXT_PATIENCE_MS);
  });
}
