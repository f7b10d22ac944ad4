// A copy of the built folder, on a plain static server, under a sub-path.

import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const PATH = "/museum/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "lamlameta-"));
  cpSync(process.env.LAMLAMETA_SITE, folder, { recursive: true });
  const site = { folder, served: [], file: (name) => join(folder, name) };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = decodeURIComponent(pathname.slice(PATH.length)) || "index.html";
    try {
      if (!pathname.startsWith(PATH)) throw new Error("outside the folder");
      const bytes = readFileSync(site.file(name));
      site.served.push({ name, bytes });
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(bytes);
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
