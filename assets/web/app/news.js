// Tells the game of something, and wakes it. `PageEvent` in `platform/browser/page_events.rs` has the kinds.

import { hear } from "./lamlameta.js";

export function tell(news) {
  hear(JSON.stringify(news));
}
