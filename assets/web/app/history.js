// The tab's history: a bookmark for a reload, and an extra entry while a phone's Back is to close a dialog.

import { tell } from "./news.js";

/** @type {string | undefined} */
let lastBookmark;
let isWanted = false;
let hasEntry = false;
let isGoingBack = false;

/** @param {string | undefined} json */
export function bookmark(json) {
  lastBookmark = json;
  try {
    history.replaceState({ bookmark: json }, "");
  } catch {
    // Safari allows only so many in a row, and the next move brings another.
  }
}

/** @param {boolean} isNeeded */
export function catchBack(isNeeded) {
  isWanted = isNeeded && navigator.maxTouchPoints > 0;
  if (isGoingBack || isWanted === hasEntry) return;
  hasEntry = isWanted;
  isGoingBack = !isWanted;
  if (isWanted) history.pushState(history.state, "");
  else history.back();
}

export function listenForBack() {
  addEventListener("popstate", ({ state }) => {
    const [wasOurs, wasCaught] = [isGoingBack, hasEntry];
    isGoingBack = hasEntry = false;
    // A new link in the address has no state, and is not a step back.
    if (!wasOurs && (!wasCaught || state === null)) return;
    bookmark(lastBookmark);
    if (wasOurs) catchBack(isWanted);
    else tell("back");
  });
}
