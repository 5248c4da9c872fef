// The open menu, as buttons and a text field.
//
// A button keeps its meaning for life: when the meaning changes, the button is replaced. For a moment
// after that, no finger can press anything, since it may have been on its way to what was there before.

import { send } from "./connection.js";
import { byId, make } from "./dom.js";

const SETTLING_MS = 500;
const LONG_LIST = 12; // It is there to be picked from, so no keyboard is raised over it.
const LONG_LABEL = 32; // In characters. It would wrap too often in half of a phone's width.

const game = byId("game");
const field = /** @type {HTMLInputElement} */ (byId("field"));
/** @type {Menu} */
let menu = {
  type: "menu",
  title: "",
  isSecret: false,
  buttons: [],
  moment: ["", -1],
  asksFor: "",
  asksSpeech: false,
  isSubmenu: false,
};
/** @type {Moment | undefined} When the first character was typed. */
let begun;
/** @type {EventTarget | null} */
let touched = null;
let settling = 0;
let usualLabel = "";

/** @param {Menu} next */
export function show(next) {
  const [old, focused] = [menu, document.activeElement];
  menu = next;
  const isNewMenu = old.moment[1] !== next.moment[1];
  const isNewPhase = old.moment[0] !== next.moment[0];
  const minor = next.buttons.filter((each) => each.weight === "minor");
  const main = next.buttons.filter((each) => !minor.includes(each));
  const changes = [
    fill(byId("moves"), main, isNewMenu || isNewPhase),
    fill(byId("others"), minor, isNewMenu || isNewPhase),
    old.asksSpeech !== next.asksSpeech,
  ];
  if (changes.includes(true)) settle();
  byId("title").textContent = next.title;
  byId("question").classList.toggle("secret", next.isSecret);
  byId("moves").classList.toggle(
    "rows",
    main.some((each) => each.text.length > LONG_LABEL),
  );
  byId("more").hidden = !minor.length;
  byId("speech").hidden = !next.asksSpeech;
  game.hidden = false;
  game.dataset.asksFor = next.asksFor;
  // Half a password must never be sent as a command.
  if ((old.asksFor === "password") !== (next.asksFor === "password")) clearField();
  field.type = next.asksFor === "password" ? "password" : "text";
  labelField(usualLabel);
  keepFocus(focused, isNewMenu, Boolean(old.asksFor));
}

/** @param {string} label For when the menu asks for no text. */
export function labelField(label) {
  usualLabel = label;
  field.setAttribute("aria-label", menu.asksFor ? menu.title : label);
  field.placeholder = menu.asksFor ? "" : label;
}

/** The seat is a new one, whose menus have numbers of their own. */
export function forget() {
  menu = { ...menu, moment: [menu.moment[0], -1] };
}

/** @param {number} step */
export function moveFocus(step) {
  const lists = "#speech:not([hidden]) button, #moves button, #others button";
  const all = [.../** @type {NodeListOf<HTMLElement>} */ (game.querySelectorAll(lists))];
  // The moves come first, wherever the question about speech is drawn.
  all.sort((a, b) => Number(Boolean(a.closest("#speech"))) - Number(Boolean(b.closest("#speech"))));
  const at = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
}

/**
 * Away from the text field, a letter or a digit goes to the next button that has it, or else begins a line.
 * @param {string} character
 * @returns {boolean} Whether it went to a button.
 */
export function jumpOrType(character) {
  const key = character.normalize("NFD")[0].toLowerCase();
  const labels = menu.buttons.filter((each) => each.keys.includes(key)).map((each) => each.label);
  const all = [.../** @type {NodeListOf<HTMLButtonElement>} */ (game.querySelectorAll("button[data-key]"))];
  const buttons = document.activeElement === field ? [] : all.filter((each) => labels.includes(each.value));
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  (buttons[(at + 1) % buttons.length] ?? field).focus();
  return buttons.length > 0;
}

/**
 * Buttons that stay are left in place, since moving one would drop the focus.
 * @param {HTMLElement} list
 * @param {MenuButton[]} wanted
 * @param {boolean} isAllNew
 * @returns {boolean} Whether anything has changed.
 */
function fill(list, wanted, isAllNew) {
  const keys = wanted.map((each) => JSON.stringify(each));
  const old = /** @type {HTMLElement[]} */ ([...list.children]);
  const kept = old.filter((each) => !isAllNew && keys.includes(each.dataset.key ?? ""));
  for (const each of old) if (!kept.includes(each)) each.remove();
  wanted.forEach((each, at) => {
    if (kept.some((button) => button.dataset.key === keys[at])) return;
    const button = make("button", each.weight, each.text);
    Object.assign(button, { type: "button", value: each.label });
    button.dataset.key = keys[at];
    list.insertBefore(button, list.children[at] ?? null);
  });
  return kept.length !== old.length || kept.length !== wanted.length;
}

function settle() {
  game.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => game.classList.remove("settling"), SETTLING_MS);
}

/**
 * @param {Element | null} focused
 * @param {boolean} isNewMenu
 * @param {boolean} wasAsking
 */
function keepFocus(focused, isNewMenu, wasAsking) {
  const isLost = focused === document.body || !focused?.isConnected || focused.closest("[hidden]");
  if (menu.asksFor && menu.buttons.length < LONG_LIST && (isNewMenu || isLost)) field.focus();
  else if (isLost || (focused === field && wasAsking && !menu.asksFor && !field.value))
    byId("choices").focus();
}

function clearField() {
  field.value = "";
  begun = undefined;
}

game.addEventListener("pointerdown", (event) => {
  touched = event.target;
});

// A tap that misses, as on a button that is settling, would drop the focus. It may still close a keyboard.
game.addEventListener("mousedown", (event) => {
  const isMiss = event.target instanceof Element && !event.target.closest("button, input, #story");
  if (isMiss && document.activeElement !== field) event.preventDefault();
});

for (const list of [byId("moves"), byId("others")]) {
  list.addEventListener("click", ({ target, detail }) => {
    // A finger that came down on something else may be lifted from a button that has since appeared.
    const isMeant = !(detail && touched) || touched === target;
    touched = null;
    if (target instanceof HTMLButtonElement && isMeant) {
      send({ type: "tap", label: target.value, moment: menu.moment });
    }
  });
}

field.addEventListener("input", () => {
  begun = field.value ? (begun ?? menu.moment) : undefined;
});

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const moment = begun ?? menu.moment;
  if (!(field.value && send({ type: "typed", text: field.value, moment }))) return;
  // A line that was begun in another phase is refused, so it stays to be sent again.
  if (moment[0] === menu.moment[0]) clearField();
  else begun = menu.moment;
});
