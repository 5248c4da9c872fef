// The socket to the seat. Phones drop one without a word, so it is tested often and opened again.

const PING_MS = 5000;
const ANSWER_MS = 6000;
const RETRY_MS = 1000;
const REFUSED_RETRY_MS = 15000;
const MOST_UNSENT_VOICE_BYTES = 4096;
const MOVED = 4001;
const TRY_AGAIN_LATER = 1013;

/**
 * @typedef {object} Listener
 * @property {() => Hello} hello
 * @property {(message: FromSeat) => void} take
 * @property {(frame: ArrayBuffer) => void} takeVoice
 * @property {(why: "lost" | "moved" | "refused") => void} noteClosed
 * @property {() => void} noteUnsent Something that the player did has gone nowhere.
 */

/** Where the server is, with any folder that a proxy puts it in. */
export const home = new URL(location.pathname.replace(/\/join\/[^/]*\/?$/, "/"), location.origin);

/** @type {WebSocket | undefined} */
let socket;
/** @type {Listener} */
let listener;
let retry = 0;
let deadline = 0;

/** @param {Listener} newListener */
export function start(newListener) {
  listener = newListener;
  setInterval(ping, PING_MS);
  document.addEventListener("visibilitychange", ping);
  addEventListener("online", ping);
  connect();
}

export function connect() {
  clearTimeout(retry);
  const url = new URL("page/socket", home);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => send(listener.hello());
  socket.onclose = (event) => drop(event.code);
  socket.onmessage = ({ data }) => {
    stopWaiting();
    if (typeof data === "string") for (const message of JSON.parse(data)) listener.take(message);
    else listener.takeVoice(data);
  };
  awaitAnswer();
}

/**
 * Nothing is kept for later, when it might mean something else.
 * @param {ToSeat} message
 * @returns {boolean} Whether it went.
 */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) {
    if (["tap", "typed", "press"].includes(message.type)) listener.noteUnsent();
    return false;
  }
  socket.send(JSON.stringify(message));
  return true;
}

/** @param {Uint8Array<ArrayBuffer>} frame */
export function sendVoice(frame) {
  if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT_VOICE_BYTES) {
    socket.send(frame);
  }
}

function ping() {
  if (send({ type: "ping" })) awaitAnswer();
}

function awaitAnswer() {
  deadline ||= setTimeout(drop, ANSWER_MS);
}

function stopWaiting() {
  clearTimeout(deadline);
  deadline = 0;
}

/** @param {number} [code] */
function drop(code) {
  stopWaiting();
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = undefined;
  listener.noteClosed(code === MOVED ? "moved" : code === TRY_AGAIN_LATER ? "refused" : "lost");
  // Not all pages at once, or a server that has just come back would be swamped.
  const wait = code === TRY_AGAIN_LATER ? REFUSED_RETRY_MS : RETRY_MS;
  if (code !== MOVED) retry = setTimeout(connect, wait * (0.3 + Math.random()));
}
