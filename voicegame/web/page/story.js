// The story, which is only ever appended to. A secret in it is covered from the eye, but not from the ear.

import { byId, make } from "./dom.js";

// Screen readers lose or reorder lines that come faster.
const GAP_MS = 400;
const AFTER_FOCUS_MS = 125; // A change of focus that came with a line would cut its reading off.
const MOST_WAITING = 24; // Or a game that is fast-forwarded would be told long after its end.
const UNCOVERED_MS = 20000;
const ROLE_ANSWER_MS = 3000;

const story = byId("story");
/** @type {Line[]} */
const waiting = [];
let isLive = true;
let secretWord = "";
let isPausing = false;
let covering = 0;
let roleAwaitedUntil = 0;

/**
 * @param {boolean} live Whether a screen reader is to read each new line.
 * @param {string} word What is seen in place of a secret.
 */
export function configure(live, word) {
  [isLive, secretWord] = [live, word];
  story.setAttribute("aria-live", live ? "polite" : "off");
}

/** @param {Line} line */
export function add(line) {
  const isRole = isAskedSecret(line) && Date.now() < roleAwaitedUntil;
  if (isRole) showRole(line);
  // An answer goes ahead of news. By its turn, a role may be covered again.
  const place = isAnswer(line) ? waiting.findIndex((each) => !each.isPast && !isAnswer(each)) : -1;
  waiting.splice(place < 0 ? waiting.length : place, 0, isRole ? { ...line, secret: "told" } : line);
  if (!isPausing) setTimeout(appendWaiting, isLive ? AFTER_FOCUS_MS : 0);
  isPausing = true;
}

/** The player has asked for their role, whose answer uncovers every secret. */
export function awaitRole() {
  roleAwaitedUntil = Date.now() + ROLE_ANSWER_MS;
  byId("role").textContent = "";
}

/** @param {boolean} isShown */
export function showSecrets(isShown) {
  document.body.classList.toggle("uncovered", isShown);
  byId("show-role").setAttribute("aria-pressed", String(isShown));
  if (!isShown) {
    byId("role").textContent = "";
    for (const row of document.querySelectorAll(".uncovered")) row.classList.remove("uncovered");
  }
  clearTimeout(covering);
  if (isShown) covering = setTimeout(showSecrets, UNCOVERED_MS, false);
}

function appendWaiting() {
  isPausing = false;
  if (isLive && document.hidden) return; // No screen reader would read it there.
  const wasAtEnd = story.scrollHeight - story.scrollTop < story.clientHeight + 40;
  const isPast = Boolean(waiting[0]?.isPast);
  story.setAttribute("aria-live", isLive && !isPast ? "polite" : "off");
  const due = isLive ? Math.max(1, waiting.length - MOST_WAITING) : waiting.length;
  const count = isPast ? waiting.filter((each) => each.isPast).length : due;
  const lines = waiting.splice(0, count);
  for (const line of lines) append(line);
  if (wasAtEnd) story.scrollTop = story.scrollHeight;
  if (lines.length && (isLive || isPast)) leaveGap();
}

/**
 * Lines that reach a screen reader together are read in any order. A line gets there through a drawn frame
 * and the browser's main process, so the gap waits for both. It waits twice, since a line may be held
 * until that process has taken an earlier change.
 */
async function leaveGap() {
  isPausing = true;
  for (let half = 0; half < 2; half++) {
    await new Promise(requestAnimationFrame);
    await navigator.permissions?.query({ name: "microphone" }).catch(() => {}); // The main process answers.
    await new Promise((wake) => setTimeout(wake, GAP_MS / 2));
  }
  appendWaiting();
}

/** @param {Line} line */
function append(line) {
  // Every other line ends differently, or a screen reader would pass over one that is repeated.
  const ending = story.childElementCount % 2 ? "\u00a0" : "";
  const words = make(
    "span",
    "words",
    line.text,
    ...(line.quote ? [make("bdi", "", line.quote)] : []),
    ending,
  );
  const row = make("p", line.kind, words);
  if (line.secret) {
    row.classList.add("secret");
    row.prepend(make("span", "cover", secretWord));
    row.firstElementChild?.setAttribute("aria-hidden", "true");
  }
  story.append(row);
  const copy = /** @type {HTMLElement} */ (row.cloneNode(true));
  if (line.kind !== "passing" && line.secret !== "told") byId("latest").replaceChildren(copy);
  if (isAskedSecret(line)) for (const each of [row, copy]) uncover(each);
}

/** @param {Line} line */
function isAnswer(line) {
  return (line.kind === "answer" || line.kind === "error") && !line.isPast;
}

/** @param {Line} line */
function isAskedSecret(line) {
  return line.secret === "asked" && !line.isPast;
}

/** @param {Line} line It does not wait for its turn in the story. */
function showRole(line) {
  showSecrets(true);
  byId("role").append(`${line.text}${line.quote} `);
  byId("role").scrollIntoView({ block: "nearest" });
}

/** @param {Element} row */
function uncover(row) {
  row.classList.add("uncovered");
  setTimeout(() => row.classList.remove("uncovered"), UNCOVERED_MS);
}

story.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches(".cover")) uncover(target.parentElement ?? target);
});

document.addEventListener("visibilitychange", () => {
  showSecrets(false);
  if (!isPausing) appendWaiting();
});
