// Keeps an unattended exhibit's screen on, and starts it again if its frames stop.

import { DATA_FOLDER, crash, noteForTheStaff, warnTheStaff } from "./crash.js";
import { checkThatStorageLasts } from "./exhibit-storage.js";

// Counted in ticks, so that a computer's sleep or a hidden tab is not taken for a freeze.
const TICK_MS = 1000;
const SILENT_TICKS = 20;
// A hung page's process lives on while the service worker runs in it, so that is left to fall idle.
const REST_MS = 45_000;

let silence = 0;

export { clearLog } from "./crash.js";
export const dataFolder = () => DATA_FOLDER;

// Gives warnings for the staff.
export function checkStorage() {
  const noCopy = "the browser keeps no offline copy here, as over plain HTTP, so every start needs the network";
  return [...checkThatStorageLasts(window), ...(navigator.serviceWorker ? [] : [noCopy])];
}

if (veil.isExhibit) {
  const serviceWorker = new BroadcastChannel(`lamlameta ${new URL(".", location)}`);
  serviceWorker.onmessage = ({ data }) => warnTheStaff(`the version on the server was not kept for use offline (${data})`);
}

export function beat() {
  silence = 0;
}

export function keepWatch() {
  let wakeLock;
  const { serviceWorker } = navigator;
  let restsUntil = 0;
  const showLife = () => {
    if (performance.now() < restsUntil) return;
    // A slow computer may stall for long while it starts.
    const isOnShow = !document.hidden && document.querySelector("#veil.lifted") !== null;
    serviceWorker?.controller?.postMessage({ isOnShow, isIsolated: crossOriginIsolated });
  };
  document.addEventListener("visibilitychange", showLife);
  addEventListener("pagehide", () => serviceWorker?.controller?.postMessage({}));
  serviceWorker?.addEventListener("message", () => {
    noteForTheStaff("the page hung");
    restsUntil = performance.now() + REST_MS;
  });
  serviceWorker?.startMessages();
  setInterval(async () => {
    showLife();
    if (document.hidden) return beat();
    if (++silence === SILENT_TICKS) crash("the exhibit stopped drawing");
    // The browser takes the lock back whenever the page is hidden.
    if (wakeLock?.released !== false) wakeLock = await navigator.wakeLock?.request("screen").catch(() => {});
  }, TICK_MS);
  // So that the counts and the game itself are not cleared away when the disk runs low.
  navigator.storage?.persist?.();
}
