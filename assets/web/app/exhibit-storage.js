// Gives each exhibit of a site its own data folder, and tells the staff while it may not last.

/**
 * @typedef {object} Disk
 * @property {(path: string) => Uint8Array | undefined} read
 * @property {(from: string, to: string) => void} rename Throws if storage refuses.
 */

const COUNTS = "counts.csv";
const SHARED_IN_VERSION_1 = [COUNTS, "showcase.log", "cache/last-good-exhibit.txt"];
const LASTING = "lamlameta storage lasts";

const MAY_NOT_LAST =
  "the browser has not yet shown that it keeps data, and a private window loses the counts when it closes; " +
  "restart the browser, and if this warning is still here, use an ordinary window that keeps the site's data";

/**
 * The folder of the exhibit at this address. The first release had one for the whole site, and the
 * first exhibit to start takes over what is in it.
 * @param {Disk} disk
 * @param {string} address
 */
export function claimFolder(disk, address) {
  const folder = `exhibit${new URL(".", address).pathname}`;
  try {
    for (const name of SHARED_IN_VERSION_1) {
      if (disk.read(name) && !disk.read(folder + name)) disk.rename(name, folder + name);
    }
  } catch {
    // Storage is full, so the counts go on where they are.
    if (disk.read(COUNTS) && !disk.read(folder + COUNTS)) return "";
  }
  return folder;
}

/**
 * No browser says that a window is private. But what one stores ends with its session, so a mark
 * from an earlier session shows that this one is not.
 * @param {Pick<Window, "localStorage" | "sessionStorage">} window
 * @returns {string[]} Warnings for the staff.
 */
export function checkThatStorageLasts(window) {
  try {
    const { localStorage, sessionStorage } = window;
    if (!localStorage.getItem(LASTING)) {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(LASTING, "first session");
    }
    return sessionStorage.getItem(LASTING) ? [MAY_NOT_LAST] : [];
  } catch {
    return ["the browser's storage is full or forbidden, so the counts are lost when the page closes"];
  }
}
