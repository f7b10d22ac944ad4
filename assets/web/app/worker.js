// Another instance of the game's program, which does one job after another and draws nothing.

import { initSync, learnEndings, solveEndings, work } from "./lamlameta.js";
import { giveWay, setShare } from "./pace.js";

globalThis.host = { workers: { giveWay, tellProgress: (progress) => postMessage({ progress }) } };

function take(order) {
  setShare(order.share);
  if (order.program) {
    initSync({ module: order.program });
  } else if (order.endings) {
    learnEndings(new Uint8Array(new FileReaderSync().readAsArrayBuffer(order.endings)));
  } else if (order.solve) {
    // A blob passes through the page without being copied.
    postMessage({ result: new Blob([solveEndings()]) });
  } else {
    const result = work(order.job);
    postMessage({ result }, result ? [result.buffer] : []);
  }
}

onmessage = ({ data }) => take(data);
