// Hands each of the seat's messages to the part that shows, speaks or stores it.

import * as ambience from "./ambience.js";
import * as backButton from "./back_button.js";
import * as connection from "./connection.js";
import * as controls from "./controls.js";
import { byId } from "./dom.js";
import * as files from "./files.js";
import * as invitation from "./invitation.js";
import * as menu from "./menu.js";
import * as microphone from "./microphone.js";
import * as narrator from "./narrator.js";
import * as recogniser from "./recogniser.js";
import * as sounds from "./sounds.js";
import * as story from "./story.js";
import * as table from "./table.js";
import * as voices from "./voices.js";

const VIBRATION_MS = 200;

const { send } = connection;
const browser = files.browserKey();
/** @type {Set<string>} The languages that this device has no voice for. */
const voiceless = new Set();
/** @type {string} A reload keeps it, and so the seat. Another link, opened in this tab, does not. */
let visit = history.state ?? "";
/** @type {Style | undefined} */
let style;
/** @type {Record<string, CueShape>} */
let cues = {};
let lastLine = 0;
let isListening = false;
let isAtTable = false;
let isInSubmenu = false;
let isLost = false;
let hasAskedSpeech = false;

/** @param {FromSeat} message */
function take(message) {
  switch (message.type) {
    case "welcome":
      ({ visit, cues } = message);
      history.replaceState(visit, "");
      if (message.isNew) {
        menu.forget();
        lastLine = 0;
        isAtTable = false; // A new seat starts outside the room, and the address must still lead there.
      }
      return noteOpen();
    case "refused":
      return showStatus(message.text);
    case "style":
      return useStyle(message);
    case "line":
      lastLine = message.number;
      return story.add(message);
    case "menu":
      if (message.asksSpeech && !message.asksFor && !hasAskedSpeech) {
        hasAskedSpeech = true;
        tell("ask-speech", "passing"); // The focus starts below its buttons.
      }
      isInSubmenu = message.isSubmenu;
      arrangeBack();
      return menu.show(message);
    case "table":
      return table.show(message, style?.words ?? {});
    case "clock":
      return table.setClock(message.seconds, message.speed);
    case "status":
      byId("microphone").hidden = !message.microphone;
      byId("microphone").setAttribute("aria-pressed", String(message.microphone === "open"));
      isListening = message.listens;
      listenIfQuiet();
      return notePlace(message.place);
    case "say":
      return play(message);
    case "ambience":
      return ambience.use(message.shape, message.volume);
    case "hush":
      return narrator.hush();
    case "load":
      return send({ type: "done", job: message.job, texts: files.load(message.prefix) });
    case "save":
      return send({ type: "done", job: message.job, failed: !files.save(message.files) });
    case "download":
      return files.download(message.name, message.text);
    case "copy":
      return finish(message.job, invitation.copy(message.text));
    case "share":
      return finish(message.job, invitation.share(message.link, message.text));
    case "qr":
      return invitation.drawQrCode(message.rows);
    case "vibrate":
      return navigator.vibrate?.(VIBRATION_MS);
    case "voices":
      return voices.arrange(message.playback);
    case "microphone":
      return microphone.follow(message);
  }
}

/**
 * @param {number} job
 * @param {Promise<boolean>} success
 */
async function finish(job, success) {
  send({ type: "done", job, failed: !(await success) });
}

/** @returns {Hello} */
function hello() {
  return {
    type: "hello",
    browser,
    visit,
    lines: lastLine,
    link: location.href.slice(0, 2000),
    languages: navigator.languages.slice(0, 50),
    minutesBehindUtc: Math.round(new Date().getTimezoneOffset()),
    settings: files.load("settings.toml")[0] ?? "",
    voiceChat: voices.obstacle(),
    hasRecogniser: recogniser.exists,
    canShare: invitation.canShare,
  };
}

/** @param {Style} newStyle */
function useStyle(newStyle) {
  style = newStyle;
  const { words } = style;
  Object.assign(document.documentElement, { lang: style.language, dir: style.direction });
  document.documentElement.dataset.colours = style.colours;
  document.title = words.title;
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-word], [data-label]")
  )) {
    const { word, label = "" } = each.dataset;
    if (!word) each.setAttribute("aria-label", words[label]);
    else if (each.textContent !== words[word]) each.textContent = words[word];
  }
  byId("tools").hidden = false;
  byId("hush").hidden = style.speech !== "self";
  byId("listen").hidden = !style.hasListenButton;
  story.configure(style.speech !== "self" || voiceless.has(style.language), words.secret);
  menu.labelField(words.field);
  controls.configure(style);
  voices.setVolume(style.playersVolume);
}

/** @param {Say} message */
async function play(message) {
  ambience.giveWay();
  if (message.cue) {
    const lasts = sounds.play(cues[message.cue], style?.soundsVolume ?? 0);
    await new Promise((wake) => setTimeout(wake, lasts));
  } else if (!(await narrator.say(message))) return;
  if (message.say) send({ type: "said", say: message.say });
}

/** @param {ArrayBuffer} frame */
function takeVoice(frame) {
  ambience.giveWay();
  voices.play(frame);
}

/** The recogniser would take the narrator's words for commands. */
function listenIfQuiet() {
  recogniser.listenFor(isListening && style && !narrator.isSpeaking() ? style.language : "");
}

/**
 * The address is kept such that a reload, or a new seat, comes back to the same place.
 * @param {string} place
 */
function notePlace(place) {
  if (place || isAtTable) history.replaceState(visit, "", new URL(place, connection.home));
  isAtTable = Boolean(place);
  arrangeBack();
  keepAwake();
}

function arrangeBack() {
  backButton.use(isInSubmenu ? "back" : isAtTable ? "leave" : "");
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

function keepAwake() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isAtTable && !document.hidden ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}

/** @param {string} text */
function showStatus(text) {
  byId("status").textContent = text;
}

/**
 * @param {string} word
 * @param {Line["kind"]} kind
 */
function tell(word, kind) {
  const text = style?.words[word] ?? "";
  story.add({ type: "line", number: 0, text, quote: "", kind, secret: "", isPast: false });
}

/** @param {string} text */
function sayOwn(text) {
  const runs = style?.speech === "self" ? [{ text, language: style.language }] : [];
  narrator.say({ runs, rate: 1, pitch: 1, volume: 1, isPrivate: false });
}

function noteUnsent() {
  tell("unsent", "error");
  sayOwn(style?.words.unsent ?? "");
}

function noteOpen() {
  byId("come-back").hidden = true;
  showStatus("");
  if (isLost) tell("back", "news");
  isLost = false;
}

/** @param {"lost" | "moved" | "refused"} why */
function noteClosed(why) {
  microphone.follow({ opening: 0, permit: 0 });
  ambience.use(null, 0);
  isListening = false;
  listenIfQuiet();
  byId("come-back").hidden = why !== "moved";
  if (!style || (isLost && why !== "moved")) return;
  isLost = true;
  if (why !== "refused") showStatus(style.words[why]);
  sayOwn(byId("status").innerText);
}

narrator.start({
  noteSpeaking() {
    ambience.hold(narrator.isSpeaking());
    listenIfQuiet();
  },
  noteBlocked() {
    byId("sound").hidden = false;
    showStatus(style?.words.sound ?? "");
  },
  noteVoiceless(language) {
    if (!voiceless.has(language) && send({ type: "voiceless", language })) voiceless.add(language);
    if (style) useStyle(style);
  },
});
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    sounds.wake();
    narrator.unlock();
    if (byId("sound").hidden) return;
    if (document.activeElement === byId("sound")) byId("choices").focus();
    byId("sound").hidden = true;
    if (!isLost) showStatus("");
  });
}
document.addEventListener("visibilitychange", () => {
  keepAwake();
  if (document.hidden) send({ type: "hidden" });
  else sounds.wake();
});
connection.start({ hello, take, takeVoice, noteClosed, noteUnsent });
