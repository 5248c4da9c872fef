// The sounds of the night and the day, made as `voicegame_audio/ambience.py` makes them.

import { audio } from "./sounds.js";

const RATE = 16000;
const BREEZE_HERTZ = 700;
const WAIT_SECONDS = 2; // So that it does not swell between two sentences.
const FADE_SECONDS = 2;

/** @type {{ source: AudioBufferSourceNode, gain: GainNode } | undefined} */
let playing;
let volume = 0;
let isHeld = false;

/**
 * @param {AmbienceShape | null} shape
 * @param {number} newVolume
 */
export function use(shape, newVolume) {
  playing?.source.stop();
  [playing, volume] = [undefined, newVolume];
  if (!shape || !window.AudioContext) return;
  const source = new AudioBufferSourceNode(audio(), { buffer: loop(shape), loop: true });
  playing = { source, gain: new GainNode(audio(), { gain: 0 }) };
  source.connect(playing.gain).connect(audio().destination);
  source.start();
  giveWay();
}

/** @param {boolean} isSpeaking It stays silent for as long as the narrator speaks. */
export function hold(isSpeaking) {
  isHeld = isSpeaking;
  giveWay();
}

/** Falls silent at once, and comes back after a quiet moment. */
export function giveWay() {
  if (!playing) return;
  const [gain, now] = [playing.gain.gain, audio().currentTime];
  gain.cancelScheduledValues(0).setValueAtTime(0, now);
  if (isHeld) return;
  gain
    .setValueAtTime(0, now + WAIT_SECONDS)
    .linearRampToValueAtTime(volume, now + WAIT_SECONDS + FADE_SECONDS);
}

/** @param {AmbienceShape} shape */
function loop([seconds, breeze, calls]) {
  const buffer = new AudioBuffer({ length: seconds * RATE, sampleRate: RATE });
  const sound = buffer.getChannelData(0);
  const noise = Array.from({ length: seconds * BREEZE_HERTZ + 2 }, () => 2 * Math.random() - 1);
  for (let at = 0; at < sound.length; at++) {
    const place = (at * BREEZE_HERTZ) / RATE;
    const [before, after] = [noise[Math.floor(place)], noise[Math.floor(place) + 1]];
    sound[at] =
      breeze * (before + (after - before) * (place % 1)) * Math.sin((Math.PI * at) / sound.length) ** 2;
  }
  for (const [from, to, length, times, starts, loudness] of calls) {
    for (const start of starts) {
      for (let note = 0; note < times; note++) {
        const first = Math.round((start + 2 * length * note) * RATE);
        for (let at = 0; at < length * RATE; at++) {
          const time = at / RATE;
          const phase = 2 * Math.PI * time * (from + ((to - from) * time) / length / 2);
          sound[first + at] += loudness * Math.sin(phase) * Math.sin((Math.PI * time) / length) ** 2;
        }
      }
    }
  }
  return buffer;
}
