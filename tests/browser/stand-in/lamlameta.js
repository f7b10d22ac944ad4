// Stands in for the game's program, so that the page around it can be tested with no build.

const VERSION = "@VERSION@";
const text = (path) => new TextDecoder().decode(host.disk.read(path));
const all = (pattern) => [...text("./exhibit.toml").matchAll(pattern)].map((match) => match[1]);

export default async function initialise() {}
export function initSync() {}
export function learnEndings() {}
export const solveEndings = () => new Uint8Array();
export const renderSound = (frames) => new Float32Array(2 * frames);
export const work = (job) => job.toReversed();
export const hear = (json) => void window.game.heard.push(JSON.parse(json));
export const mistakesInSetUp = () => all(/^(mistake.*)/gm);

export function filesNamedBySetUp() {
  const pictures = all(/^picture = "(.*)"/gm).map((name) => `./${name}`);
  const languages = all(/^languages = \["(.*)"\]/gm).map((tag) => `./languages/${tag}.ftl`);
  return JSON.stringify({ pictures, languages });
}

export function open(address, bookmark, seed, warnings) {
  const { pictures, languages } = JSON.parse(filesNamedBySetUp());
  const setUp = ["./exhibit.toml", ...pictures, ...languages].map(text);
  window.game = { version: VERSION, setUp, warnings, heard: [] };
  setInterval(host.kiosk.beat, 500);
  host.page.unveil();
}
