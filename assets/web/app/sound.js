// Plays the game's sound from the first gesture on, which is when a browser allows it.

import { renderSound } from "./lamlameta.js";

const BLOCK_FRAMES = 1024;
// Sound is made between frames, so far ahead as outlasts a frame. A gap lengthens that for a while.
const LEAD_SECS = { least: 0.07, most: 0.5 };

let context;
let lead = LEAD_SECS.least;
// The first frame that is not yet rendered, by the context's clock.
let next = 0;

export function start(sampleRate) {
  const begin = () => {
    if (!context) {
      // Otherwise the silent switch of an iPhone or an iPad mutes it, whatever the volume.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      context = new AudioContext({ sampleRate });
      setInterval(renderAhead, 15);
    }
    context.resume();
  };
  for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, begin, true);
}

// For a hidden tab, in which the game's own sound is not made.
export function chime(volume) {
  if (context?.state !== "running") return;
  [622, 830].forEach((frequency, index) => {
    const when = context.currentTime + 0.15 * index;
    const [note, level] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0.3 * volume })];
    level.gain.setTargetAtTime(0, when, 0.07);
    note.connect(level).connect(context.destination);
    note.start(when);
    note.stop(when + 0.7);
  });
}

function renderAhead() {
  if (context.state !== "running" || document.hidden) return void (next = 0);
  const { sampleRate } = context;
  const now = Math.ceil(context.currentTime * sampleRate);
  const hasRunDry = next > 0 && next < now;
  lead = Math.min(Math.max(lead * (hasRunDry ? 1.6 : 0.9993), LEAD_SECS.least), LEAD_SECS.most);
  for (next = Math.max(next, now); next < now + lead * sampleRate; next += BLOCK_FRAMES) {
    const samples = renderSound(BLOCK_FRAMES);
    if (samples.some(Boolean)) play(samples, next / sampleRate);
  }
}

function play(samples, when) {
  const buffer = context.createBuffer(2, BLOCK_FRAMES, context.sampleRate);
  buffer.copyToChannel(samples.subarray(0, BLOCK_FRAMES), 0);
  buffer.copyToChannel(samples.subarray(BLOCK_FRAMES), 1);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(when);
}
