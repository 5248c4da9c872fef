// The phase, the clock and the people, to be seen at a glance.

import { byId, make } from "./dom.js";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

let ticking = 0;

/**
 * @param {Table} table
 * @param {Record<string, string>} words
 */
export function show(table, words) {
  byId("heading").textContent = table.heading || words.title;
  byId("detail").textContent = table.detail;
  byId("table").hidden = !table.people.length;
  byId("show-role").hidden = !table.hasRole;
  byId("people").replaceChildren(...table.people.map((person) => card(person, words.you)));
  document.documentElement.classList.toggle("night", table.isDark);
}

/**
 * @param {number | null} seconds
 * @param {number} speed
 */
export function setClock(seconds, speed) {
  const [clock, since] = [byId("clock"), Date.now()];
  const tick = () => {
    const left = Math.max(0, Math.ceil((seconds ?? 0) - ((Date.now() - since) / 1000) * speed));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("hurry", left <= HURRY_SECONDS);
  };
  clock.hidden = seconds === null;
  clearInterval(ticking);
  if (speed) ticking = setInterval(tick, TICK_MS);
  tick();
}

/**
 * @param {Person} person
 * @param {string} you
 */
function card(person, you) {
  const item = make("li", "", make("bdi", "name", person.name));
  if (person.isMe) item.append(" ", make("span", "you", you));
  if (person.votes) item.append(" ", make("strong", "votes", person.votes));
  item.append(" ", make("span", "note", person.note));
  item.classList.toggle("out", person.isOut);
  item.classList.toggle("floor", person.hasFloor);
  return item;
}
