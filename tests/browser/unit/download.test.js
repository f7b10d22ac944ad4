// The cause that a failed download gives.

import assert from "node:assert/strict";
import test from "node:test";
import { download } from "../../../assets/web/app/download.js";
import { FAULTS, serve } from "../site.js";
import { pack } from "../stand-in/pack.js";

test("each way to fail has its cause", async (t) => {
  const site = await serve(pack("first"));
  t.after(site.remove);
  const url = `${site.address}exhibit.toml`;
  assert.match(Buffer.from((await download(url)).bytes).toString(), /^# The set-up/);
  for (const [fault, message, kind] of [
    [FAULTS["an error"], /503/, "failed"],
    [(response) => response.writeHead(403).end(), /403/, "absent"],
    [FAULTS["a page of HTML"], /web page/, "absent"],
    [(response) => response.end("\n<!DOCTYPE html>"), /web page/, "absent"],
    [(response) => response.writeHead(200, { "Content-Length": 9 }).write("half", () => response.socket.end()), /broke off/, "failed"],
  ]) {
    site.faults.set("exhibit.toml", fault);
    await assert.rejects(download(url), { message, kind });
  }
  site.stop();
  await assert.rejects(download(url), { kind: "offline" });
});
