// Tells the game of something, and wakes it. `News` in `platform/browser/news.rs` has the kinds.

import { hear } from "./lamlameta.js";

export function tell(news) {
  hear(JSON.stringify(news));
}
