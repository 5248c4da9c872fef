// Speaks one sentence at a time with the device's voices. The seat decides what is said next.

const VOICES_MS = 5000; // A browser may take this long to list them.
const SPARE_MS = 4000;
const MS_PER_CHARACTER = 250; // Far slower than any voice. Some never say that they have finished.
const LINGERING_MS = 700; // For the room's echo and the microphone.

/**
 * @typedef {object} Listener
 * @property {(language: string) => void} noteVoiceless
 * @property {() => void} noteBlocked The browser wants a tap first.
 * @property {() => void} noteSpeaking `isSpeaking` has changed.
 */

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
const voicesBy = Date.now() + VOICES_MS;
/** @type {Listener} */
let listener;
/** @type {object | undefined} Whatever is being said now. */
let current;
let privateUntil = 0;
let isUnlocked = false;
let isBlocked = false;

/** @param {Listener} newListener */
export function start(newListener) {
  listener = newListener;
  synthesis?.getVoices();
}

/** Call this in a tap. An iPhone speaks only once something has been said within one. */
export function unlock() {
  if (!isUnlocked) synthesis?.speak(new SpeechSynthesisUtterance(""));
  isUnlocked = true;
}

export function isSpeaking() {
  return Boolean(current);
}

/** A microphone may be picking one up. */
export function isTellingSecret() {
  return Date.now() < privateUntil + LINGERING_MS;
}

/**
 * @param {Pick<Say, "runs" | "rate" | "pitch" | "volume" | "isPrivate">} sentence
 * @returns {Promise<boolean>} False if it was cut off.
 */
export async function say(sentence) {
  hush();
  const turn = {};
  current = turn;
  if (sentence.isPrivate) privateUntil = Infinity;
  listener.noteSpeaking();
  for (const run of sentence.runs) {
    const voice = await voiceFor(run.language);
    if (!voice) listener.noteVoiceless(run.language);
    while (voice && current === turn && !(await speak(run.text, voice, sentence))) {
      // A locked phone stops speaking, and a page that has just loaded may not until it is touched.
      if (document.hidden) await next("visibilitychange");
      else if (isBlocked) await next("click", "keydown");
      else break;
    }
    if (current !== turn) return false;
  }
  finish();
  return true;
}

export function hush() {
  if (!current) return;
  finish();
  synthesis?.cancel();
}

/** @param {string[]} events */
function next(...events) {
  return new Promise((wake) => {
    for (const event of events) document.addEventListener(event, wake, { once: true });
  });
}

function finish() {
  current = undefined;
  privateUntil = Math.min(privateUntil, Date.now());
  listener.noteSpeaking();
}

/**
 * One on the device is best, since any other is sent every secret.
 * @param {string} language
 */
async function voiceFor(language) {
  while (synthesis && !synthesis.getVoices().length && Date.now() < voicesBy) {
    await new Promise((wake) => setTimeout(wake, 100));
  }
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    4 * +voice.localService + 2 * +voice.default + +navigator.languages.includes(voice.lang);
  const voices = synthesis?.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === language) ?? [];
  return voices.sort((a, b) => rank(b) - rank(a)).at(0);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 * @param {Pick<Say, "rate" | "pitch" | "volume">} style
 * @returns {Promise<boolean>} Whether it was said to its end.
 */
function speak(text, voice, { rate, pitch, volume }) {
  const utterance = new SpeechSynthesisUtterance(text);
  isBlocked = false;
  Object.assign(utterance, { voice, lang: voice.lang, rate, pitch, volume });
  return new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => {
      isBlocked = error === "not-allowed";
      if (isBlocked) listener.noteBlocked();
      resolve(false);
    };
    setTimeout(resolve, SPARE_MS + (text.length * MS_PER_CHARACTER) / rate, false);
    synthesis?.speak(utterance);
  });
}
