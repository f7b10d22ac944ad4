// Hands the game's jobs to Web Workers, and keeps their results until a frame takes them.

import { crash } from "./crash.js";
import { tell } from "./news.js";
import { cacheScene, cachedScene } from "./scene-cache.js";

// Most searches that are no longer wanted end sooner than a new worker would start.
const GRACE_MS = 150;
// Of all the cores, when they also draw the picture.
const ENGINES_SHARE = 0.2;

const desks = [];
const jobs = new Map();
let program, workerAddress, endings;
let jobsOrdered = 0;
let share = 1;

// A worker, and the jobs that wait for it.
class Desk {
  queue = [];

  add(job) {
    this.queue.push(job);
    this.goOn();
  }

  goOn() {
    if (this.job || !this.queue.length) return;
    this.worker ??= this.hire();
    if (this.endings !== endings && desks.includes(this)) {
      this.worker.postMessage({ endings: (this.endings = endings) });
    }
    this.job = this.queue.shift();
    this.worker.postMessage({ ...this.job.order, share });
  }

  hire() {
    const worker = new Worker(workerAddress, { type: "module" });
    worker.postMessage({ program });
    worker.onerror = (event) => crash(event.message ?? "a part of the game could not be downloaded");
    worker.onmessage = ({ data }) => {
      if (worker !== this.worker) return;
      Object.assign(this.job, data);
      if ("result" in data) this.finish();
    };
    return worker;
  }

  finish() {
    this.job.whenDone?.(this.job.result);
    this.job = undefined;
    if (!desks.includes(this)) this.dismiss();
    this.goOn();
    tell("stir");
  }

  withdraw(job) {
    this.queue = this.queue.filter((other) => other !== job);
    if (this.job !== job) return;
    setTimeout(() => {
      if (this.job !== job) return;
      this.dismiss();
      this.goOn();
    }, GRACE_MS);
  }

  dismiss() {
    this.worker.terminate();
    this.worker = this.job = this.endings = undefined;
  }
}

export function employ(compiled, address) {
  [program, workerAddress] = [compiled, address];
}

export function shareWithThePicture() {
  share = ENGINES_SHARE * navigator.hardwareConcurrency;
}

export const newDesk = () => desks.push(new Desk()) - 1;
export const isBusy = () => desks.some((desk) => desk.job);
export const progressOf = (id) => jobs.get(id).progress ?? 0;
export const hasEndings = () => endings !== undefined;

export function order(desk, bytes) {
  const job = { desk: desks[desk] ?? new Desk(), order: { job: bytes.slice() } };
  jobs.set(++jobsOrdered, job);
  if (desks[desk]) job.desk.add(job);
  else bake(job);
  return jobsOrdered;
}

async function bake(job) {
  job.result = await cachedScene(job.order.job);
  if (job.result) return tell("stir");
  job.whenDone = (scene) => scene && cacheScene(job.order.job, scene);
  job.desk.add(job);
}

export function takeResult(id) {
  const job = jobs.get(id);
  const { result } = job;
  job.result = undefined;
  return result;
}

export function cancel(id) {
  const job = jobs.get(id);
  jobs.delete(id);
  job.desk.withdraw(job);
}

export function orderEndings() {
  new Desk().add({ order: { solve: true }, whenDone: (solved) => (endings = solved) });
}
