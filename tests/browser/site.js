// A copy of the built folder, on a plain static server, under a sub-path.

import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const PATH = "/museum/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

// What a host may answer in a file's place. `site.faults` maps a file's name to one of these.
export const FAULTS = {
  "an error": (response) => response.writeHead(503).end(),
  "a page of HTML": (response) => response.setHeader("Content-Type", "text/html").end("<!doctype html><html>Back soon</html>"),
  "half the bytes": (response, bytes) => response.end(bytes.subarray(0, bytes.length >> 1)),
  "no answer": () => {},
};

export async function serve(source = process.env.LAMLAMETA_SITE) {
  const folder = mkdtempSync(join(tmpdir(), "lamlameta-"));
  cpSync(source, folder, { recursive: true });
  const site = { folder, served: [], faults: new Map(), cacheControl: undefined, file: (name) => join(folder, name) };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = decodeURIComponent(pathname.slice(PATH.length)) || "index.html";
    try {
      if (!pathname.startsWith(PATH)) throw new Error("outside the folder");
      const bytes = readFileSync(site.file(name));
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      if (site.cacheControl) response.setHeader("Cache-Control", site.cacheControl);
      if (site.faults.has(name)) return site.faults.get(name)(response, bytes);
      site.served.push({ name, bytes });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.stop = () => server.close().closeAllConnections();
  site.remove = () => {
    site.stop();
    rmSync(folder, { recursive: true });
  };
  return site;
}
