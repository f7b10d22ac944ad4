// Holds a worker to a share of its core. A page cannot lower a worker's priority, so the worker rests.

// Short, so that every frame loses the same.
const STINT_MS = 3;

let share = 1;
let since, bell;

export function setShare(wanted = 1) {
  [share, since] = [wanted, performance.now()];
}

export function giveWay() {
  const worked = performance.now() - since;
  if (share >= 1 || worked < STINT_MS) return;
  // Nobody rings it. Unlike a SharedArrayBuffer, this memory needs no special headers.
  bell ??= new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
  // A longer stint means that the worker was kept waiting, which is rest already.
  Atomics.wait(bell, 0, 0, STINT_MS * (1 / share - 1));
  since = performance.now();
}
