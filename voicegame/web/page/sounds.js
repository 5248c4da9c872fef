// The page's one audio context, and the short sounds.

const LOUDNESS = 0.3;
const ATTACK_SECONDS = 0.004;
const OVERTONES = [1, 2, 3, 4, 5];

/** @type {AudioContext | undefined} */
let context;

/** Safari's Opus works only at this rate. */
export function audio() {
  context ??= new AudioContext({ sampleRate: 48000, latencyHint: "interactive" });
  return context;
}

/** Call this in a tap or a key, since a browser makes no sound before one, nor after a lock. */
export function wake() {
  if (window.AudioContext && audio().state !== "running") audio().resume();
}

/**
 * @param {CueShape} shape
 * @param {number} volume
 * @returns {number} How many milliseconds it lasts.
 */
export function play([notes, brightness], volume) {
  if (context?.state !== "running" || !volume) return 0;
  const strengths = [0, ...OVERTONES.map((n) => brightness ** (n - 1) / n)];
  const periodicWave = new PeriodicWave(context, { imag: strengths });
  let at = context.currentTime;
  for (const [frequency, seconds] of notes) {
    const tone = new OscillatorNode(context, { frequency, periodicWave });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(LOUDNESS * volume, at + ATTACK_SECONDS);
    envelope.gain.linearRampToValueAtTime(0, at + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(at);
    at += seconds;
    tone.stop(at);
  }
  return 1000 * (at - context.currentTime);
}
