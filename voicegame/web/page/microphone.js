// Sends the player's voice to the table, for as long as the seat permits.
//
// Speech that began under another permit was meant for somebody else, so the rest of it is dropped. And
// nothing is sent while the narrator tells a secret.

import { send, sendVoice } from "./connection.js";
import { isTellingSecret } from "./narrator.js";
import { audio } from "./sounds.js";
import { OPUS } from "./voices.js";

const SPEECH_LEVEL = 0.006;
const PAUSE_FRAMES = 20;
const FRAME_MICROSECONDS = 20000;
const HEADER_BYTES = 4;

/** @type {Microphone} */
let wish = { type: "microphone", opening: 0, permit: 0, waitsForPause: false, maySendSecrets: false };
let close = () => {};

/** @param {Partial<Microphone>} changes */
export async function follow(changes) {
  const before = wish.opening;
  wish = { ...wish, ...changes };
  const { opening } = wish;
  if (opening === before) return;
  close();
  if (!opening) return;
  try {
    await open(opening);
  } catch {
    if (wish.opening === opening) send({ type: "uplink", failed: true });
  }
}

/** @param {number} opening */
async function open(opening) {
  await audio().audioWorklet.addModule(new URL("frames.js", import.meta.url));
  const cleaning = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
  const stream = await navigator.mediaDevices.getUserMedia({ audio: cleaning });
  const stop = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  if (wish.opening !== opening) return stop();
  close = stop;
  const source = new MediaStreamAudioSourceNode(audio(), { mediaStream: stream });
  const frames = new AudioWorkletNode(audio(), "frames", { numberOfOutputs: 0 });
  const uplink = new Uplink();
  frames.port.onmessage = ({ data }) => uplink.take(data);
  source.connect(frames);
  close = () => {
    close = () => {};
    stop();
    source.disconnect();
    frames.port.onmessage = null;
    frames.port.postMessage("end");
    if (uplink.encoder.state !== "closed") uplink.encoder.close();
  };
  for (const track of stream.getTracks()) track.onended = () => send({ type: "uplink", failed: true });
  send({ type: "uplink", failed: false });
}

class Uplink {
  encoder = new AudioEncoder({
    output: (packet) => this.send(packet),
    error: () => send({ type: "uplink", failed: true }),
  });
  /** @type {number[]} Of the frames that are in the encoder. */
  permits = [];
  beganUnder = wish.waitsForPause ? 0 : wish.permit;
  quietFrames = wish.waitsForPause ? 0 : PAUSE_FRAMES;
  timestamp = 0;

  constructor() {
    this.encoder.configure({ ...OPUS, bitrate: 24000, opus: { frameDuration: FRAME_MICROSECONDS } });
  }

  /** @param {Float32Array<ArrayBuffer>} data */
  take(data) {
    const level = Math.hypot(...data) / Math.sqrt(data.length);
    this.quietFrames = level < SPEECH_LEVEL ? this.quietFrames + 1 : 0;
    if (this.quietFrames > PAUSE_FRAMES) {
      this.beganUnder = wish.permit;
      return;
    }
    const isHeld = isTellingSecret() && !wish.maySendSecrets;
    if (isHeld || !wish.permit || this.beganUnder !== wish.permit || this.encoder.state === "closed") return;
    this.permits.push(wish.permit);
    this.timestamp += FRAME_MICROSECONDS;
    const { timestamp } = this;
    const sound = new AudioData({ ...OPUS, format: "f32", numberOfFrames: data.length, timestamp, data });
    this.encoder.encode(sound);
    sound.close();
  }

  /** @param {EncodedAudioChunk} packet */
  send(packet) {
    const frame = new Uint8Array(HEADER_BYTES + packet.byteLength);
    new DataView(frame.buffer).setUint32(0, this.permits.shift() ?? 0);
    packet.copyTo(frame.subarray(HEADER_BYTES));
    sendVoice(frame);
  }
}
