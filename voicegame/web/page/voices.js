// Plays the other people's voices, each from its own place.

import { audio } from "./sounds.js";

const LEAD_SECONDS = 0.08; // In hand, against a packet that is late.
const LONGEST_LEAD_SECONDS = 0.4;
const HEADER_BYTES = 4;

export const OPUS = { codec: "opus", sampleRate: 48000, numberOfChannels: 1 };

/** @type {Map<number, Voice>} */
const voices = new Map();
/** @type {Playback} */
let playback = {};
let volume = 1;

/** What stands in the way of voice chat here, if anything. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  return window.AudioEncoder && window.AudioWorkletNode ? "" : "unsupported";
}

/** @param {Playback} newPlayback */
export function arrange(newPlayback) {
  playback = newPlayback;
  for (const [account, voice] of voices) {
    if (account in playback) continue;
    voice.close();
    voices.delete(account);
  }
}

/** @param {number} newVolume */
export function setVolume(newVolume) {
  volume = newVolume;
}

/** @param {ArrayBuffer} frame */
export function play(frame) {
  const account = new DataView(frame).getUint32(0);
  if (!(account in playback) || audio().state !== "running") return;
  let voice = voices.get(account);
  // One bad packet closes a decoder for good.
  if (!voice || voice.decoder.state === "closed") {
    voice?.close();
    voice = new Voice();
    voices.set(account, voice);
  }
  const [place, gain] = playback[account];
  voice.panner.pan.value = place;
  voice.gain.gain.value = gain * volume;
  voice.decoder.decode(new EncodedAudioChunk({ type: "key", timestamp: 0, data: frame.slice(HEADER_BYTES) }));
}

class Voice {
  panner = new StereoPannerNode(audio());
  gain = new GainNode(audio());
  decoder = new AudioDecoder({ output: (sound) => this.queue(sound), error: () => {} });
  endsAt = 0;

  constructor() {
    this.decoder.configure(OPUS);
    this.panner.connect(this.gain).connect(audio().destination);
  }

  /** @param {AudioData} sound */
  queue(sound) {
    const buffer = new AudioBuffer({ length: sound.numberOfFrames, sampleRate: sound.sampleRate });
    sound.copyTo(buffer.getChannelData(0), { planeIndex: 0, format: "f32-planar" });
    sound.close();
    const now = audio().currentTime;
    if (this.endsAt > now + LONGEST_LEAD_SECONDS) return;
    if (this.endsAt < now) this.endsAt = now + LEAD_SECONDS;
    const source = new AudioBufferSourceNode(audio(), { buffer });
    source.connect(this.panner);
    source.start(this.endsAt);
    this.endsAt += buffer.duration;
  }

  close() {
    if (this.decoder.state !== "closed") this.decoder.close();
    this.gain.disconnect();
  }
}
