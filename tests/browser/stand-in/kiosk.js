// A fresh Chromium, and a loopback server with the page around the stand-in.

import { launch } from "../visit.js";
import { serve } from "../site.js";

export async function kiosk(test, source, { args, ...options } = {}) {
  const [site, browser] = await Promise.all([serve(source), launch(args)]);
  test.after(async () => {
    await browser.close();
    site.remove();
  });
  const context = await browser.newContext({ viewport: { width: 200, height: 120 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  return { site, context, page, start: (address = `${site.address}?showcase`) => start(page, address) };
}

// What the stand-in was started with, or else what the page says.
export async function start(page, address) {
  await page.goto(address, { waitUntil: "commit" });
  const outcome = await page.waitForFunction(() => {
    const failure = document.querySelector("#again:not([hidden])") && document.querySelector("#veil").innerText;
    const isAnotherPage = document.readyState === "complete" && !document.querySelector("#veil");
    return window.game?.version ? window.game : (failure || isAnotherPage) && { version: document.body.innerText };
  }, null, { polling: 50 });
  return outcome.jsonValue();
}

export const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });

// Has the browser look for a new version, and waits until it has kept it or refused it.
export function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await Promise.race([registration.update().catch(() => {}), new Promise((end) => setTimeout(end, 3000))]);
    while (registration.installing ?? registration.waiting) await new Promise((end) => setTimeout(end, 50));
  });
}
