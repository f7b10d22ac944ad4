// Speaks with a voice that is on the device. Any other would send the words to a server.

import { tell } from "./news.js";

const SEARCH_MS = 2000;
// Some voices never say that they have ended, and the computer's move waits for that.
const longestFor = (text) => 4000 + 150 * text.length;

let choice = Promise.resolve({});
let lack, passage;

// A browser lists its voices a moment after it is first asked.
async function localVoices() {
  const { speechSynthesis } = globalThis;
  if (speechSynthesis?.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, SEARCH_MS);
    });
  }
  return speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

// On iOS a page can speak only once it has done so within a gesture, and the game speaks from its frames.
const unlocked = new AbortController();
for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, unlock, { capture: true, signal: unlocked.signal });
}

function unlock() {
  // The end of a swipe, or the Escape key, is no gesture.
  if (navigator.userActivation?.isActive === false) return;
  unlocked.abort();
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

export function takeUp(language, apology) {
  say([]);
  lack = undefined;
  const search = localVoices().then((voices) => {
    if (search !== choice || !language) return {};
    const base = (tag) => tag.toLowerCase().split(/[-_]/)[0];
    const speaking = (tag) => voices.filter((voice) => base(voice.lang) === base(tag));
    const [own, english] = [language, "en"].map((tag) => speaking(tag).find((it) => it.default) ?? speaking(tag)[0]);
    lack = own ? undefined : english ? "language" : "voice";
    tell("stir");
    return own ? { voice: own } : { voice: english, apology };
  });
  choice = search;
}

export function takeLack() {
  const found = lack;
  lack = undefined;
  return found;
}

export const isSpeaking = () => passage !== undefined;

export async function say(sentences) {
  if (passage) globalThis.speechSynthesis?.cancel();
  const own = (passage = sentences.length ? sentences : undefined);
  const chosen = await choice;
  if (!own) return;
  for (const text of chosen.voice ? [chosen.apology, ...sentences].filter(Boolean) : []) {
    if (passage !== own) return;
    await utter(text, chosen.voice);
    // The apology is made again until it has once been heard out.
    if (passage === own) chosen.apology = undefined;
  }
  if (passage !== own) return;
  passage = undefined;
  tell("stir");
}

function utter(text, voice) {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, onend: resolve, onerror: resolve }));
    setTimeout(resolve, longestFor(text));
  });
}
