// The browser's Back is how a phone closes a menu. It closes ours, and at a table it asks before leaving.
//
// One extra entry in the tab's history stands between the player and the page before.

import { send } from "./connection.js";

let action = "";
let hasExtraEntry = false;
let entry = { state: history.state, address: location.href };

/** @param {"back" | "leave" | ""} wanted What Back is to do. With nothing, it leaves the page. */
export function use(wanted) {
  action = wanted;
  entry = { state: history.state, address: location.href };
  if (!action || hasExtraEntry) return;
  history.pushState(entry.state, "");
  hasExtraEntry = true;
}

addEventListener("popstate", () => {
  if (!hasExtraEntry) return;
  hasExtraEntry = false;
  history.replaceState(entry.state, "", entry.address);
  if (!action) return history.back();
  send({ type: "press", action });
});
