// Downloads the game and starts it. The game reaches the browser only through `host`.

import initialise, * as game from "./lamlameta.js";
import * as disk from "./disk.js";
import * as kiosk from "./kiosk.js";
import * as live from "./live.js";
import * as page from "./page.js";
import * as site from "./site.js";
import * as sound from "./sound.js";
import * as voice from "./voice.js";
import * as workers from "./workers.js";
import xz from "./xz.js";
import { crash } from "./crash.js";
import { moduleInMemory } from "./module-in-memory.js";
import { tell } from "./news.js";
import { hasNewerVersion } from "./update.js";

globalThis.host = { disk, kiosk, live, page, sound, voice, workers };

// It is stored compressed, so the bar is true and the download small on any host.
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onwards) {
      veil.show((received += chunk.length) / Number("@BYTES@"));
      onwards.enqueue(chunk);
    },
  });
  return new Response(new xz.XzReadableStream(response.body.pipeThrough(counter))).arrayBuffer();
}

async function start([bytes, workerAddress]) {
  const program = await WebAssembly.compile(bytes);
  workers.employ(program, workerAddress);
  await initialise({ module_or_path: program });
  if (await isOutdated) return;
  const warnings = veil.isExhibit ? [...kiosk.checkStorage(), ...(await site.loadExhibit(game))] : [];
  site.onFontDownloadEnd(() => tell("fontArrived"));
  page.listen();
  if (veil.isExhibit) kiosk.keepWatch();
  game.open(location.href, history.state?.bookmark, Math.random(), warnings);
  veil.onChoice = () => veil.choice && tell({ choice: veil.choice });
  veil.onChoice();
  if (!veil.isExhibit) live.findServer().then((server) => server && tell({ server }), () => {});
}

const isOutdated = hasNewerVersion().catch(() => false);
isOutdated.then((is) => is && location.reload());

Promise.all([download(), moduleInMemory(new URL("worker.js", import.meta.url))]).then(
  (parts) => start(parts).catch(crash),
  (error) => veil.giveUp(error.message),
);
