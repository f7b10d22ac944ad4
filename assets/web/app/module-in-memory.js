// Each new Web Worker fetches its modules again. By then the network may be gone, or the site updated.

import { download } from "./download.js";

const IMPORT = /^(import .* from ")(\.\/[^"]+)/gm;

/**
 * An address for this module and all that it imports, which needs no network.
 * @param {URL} url
 * @returns {Promise<string>}
 */
export async function moduleInMemory(url) {
  const source = new TextDecoder().decode((await download(url, { cache: "default" })).bytes);
  const imports = await Promise.all([...source.matchAll(IMPORT)].map((match) => moduleInMemory(new URL(match[2], url))));
  const linked = source.replace(IMPORT, (_, start) => start + imports.shift());
  return URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
}
