// Runs on the audio thread, and cuts the microphone's sound into frames of 20 milliseconds.

const FRAME = 960;

class Frames extends AudioWorkletProcessor {
  frame = new Float32Array(FRAME);
  filled = 0;
  isWanted = true;

  constructor() {
    super();
    this.port.onmessage = () => {
      this.isWanted = false;
    };
  }

  /** @param {Float32Array[][]} inputs */
  process([[samples = new Float32Array()]]) {
    for (const sample of samples) {
      this.frame[this.filled++] = sample;
      if (this.filled < FRAME) continue;
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    return this.isWanted;
  }
}

registerProcessor("frames", Frames);
