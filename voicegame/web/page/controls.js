// The buttons that are always there, and the keys.

import { connect, send } from "./connection.js";
import { byId } from "./dom.js";
import { jumpOrType, moveFocus } from "./menu.js";
import { awaitRole, showSecrets } from "./story.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** @type {Pick<Style, "keys" | "speech">} */
let style = { keys: {}, speech: "" };

/** @param {Style} newStyle */
export function configure(newStyle) {
  style = newStyle;
}

/**
 * @param {string} id
 * @param {(value: string) => void} act
 */
function onButtonIn(id, act) {
  byId(id).addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) act(target.value);
  });
}

/** @param {string} action */
function press(action) {
  if (send({ type: "press", action }) && action === "role") awaitRole();
}

onButtonIn("speech", (speech) => send({ type: "choose", speech }));
onButtonIn("tools", (action) => action && press(action));
onButtonIn("come-back", connect);
onButtonIn("show-role", () => {
  if (document.body.classList.contains("uncovered")) showSecrets(false);
  else press("role");
});

byId("cover").addEventListener("click", () => showSecrets(true));

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key in style.keys) press(style.keys[key]);
  else if (key in STEPS && target !== byId("story")) moveFocus(STEPS[key]);
  else if (!(key === "Enter" && event.repeat) && !(/^\S$/u.test(key) && jumpOrType(key))) return;
  event.preventDefault();
});

// With the page's own narrator, nothing else would say where the keyboard is.
addEventListener("focusin", ({ target }) => {
  if (style.speech === "self" && target instanceof HTMLButtonElement && target.matches(":focus-visible")) {
    send({ type: "reach", label: target.dataset.key ? target.value : target.innerText });
  }
});
