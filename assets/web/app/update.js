// The service worker serves the page from its offline copy, so a new version is looked for here.

// How long a start waits for the host's answer, and then for a new version. A slower one is taken
// at the next start.
const CHECK_MS = 4000;
const INSTALL_MS = 30_000;

/**
 * @param {number} milliseconds
 * @param {Promise<unknown>} promise
 */
const within = (milliseconds, promise) => Promise.race([promise, new Promise((end) => setTimeout(end, milliseconds))]);

/** @param {ServiceWorker | null} worker */
function settled(worker) {
  return new Promise((resolve) => {
    const check = () => (!worker || ["activated", "redundant"].includes(worker.state)) && resolve(undefined);
    worker?.addEventListener("statechange", check);
    check();
  });
}

/** Whether a newer version than this page's has been checked and kept, so that a reload would run it. */
export async function hasNewerVersion() {
  const { serviceWorker } = navigator;
  const controller = serviceWorker?.controller;
  const registration = controller && (await serviceWorker.getRegistration());
  if (!registration) return false;
  await within(CHECK_MS, registration.update().catch(() => {}));
  await within(INSTALL_MS, settled(registration.installing ?? registration.waiting ?? registration.active));
  if (registration.active === controller) return false;
  const page = await (await fetch("./")).text();
  return !page.includes(`${new URL(import.meta.url).pathname.split("/").at(-2)}/`);
}
