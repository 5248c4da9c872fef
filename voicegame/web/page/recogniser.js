// Spoken commands, through the browser's own recogniser. It is started only when the seat asks.

import { send } from "./connection.js";

const RESTART_MS = 300;
const HARMLESS_ERRORS = ["no-speech", "aborted"];

const Recogniser = window.SpeechRecognition ?? window.webkitSpeechRecognition;
/** @type {Recogniser | undefined} */
let running;
let wanted = "";

export const exists = Boolean(Recogniser);

/** @param {string} language Empty to stop. */
export function listenFor(language) {
  if (language !== wanted) running?.abort();
  wanted = language;
  if (wanted && !running && Recogniser) start(new Recogniser());
}

/** @param {Recogniser} recogniser */
function start(recogniser) {
  let isUnderWay = false;
  const begin = () => {
    if (!isUnderWay) send({ type: "utterance", stage: "began" });
    isUnderWay = true;
  };
  running = recogniser;
  recogniser.lang = navigator.languages.find((tag) => tag.startsWith(`${wanted}-`)) ?? wanted;
  recogniser.interimResults = true; // Some browsers give no other sign that speech has begun.
  recogniser.onspeechstart = begin;
  recogniser.onresult = ({ results }) => {
    begin();
    const result = results[results.length - 1];
    if (!result.isFinal) return;
    isUnderWay = false;
    const { transcript, confidence } = result[0];
    send({ type: "utterance", stage: "heard", text: transcript.slice(0, 1000), confidence });
  };
  recogniser.onerror = ({ error }) => {
    if (!HARMLESS_ERRORS.includes(error)) send({ type: "utterance", stage: "failed" });
  };
  recogniser.onend = () => {
    if (isUnderWay) send({ type: "utterance", stage: "dropped" });
    running = undefined;
    setTimeout(() => listenFor(wanted), RESTART_MS);
  };
  recogniser.start();
}
