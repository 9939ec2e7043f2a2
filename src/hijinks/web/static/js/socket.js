// The line to the table. It mends itself, and sends again, under the same key, whatever was not answered.

import { Refusal, newKey } from "./page.js";

const HEARTBEAT_MS = 10_000;
const PATIENCE_MS = 4_000;
const LONGEST_RETRY_MS = 3_000;
const LARGEST_MESSAGE = 2_000_000;
const FINAL_CODES = { 4401: "gone", 4429: "crowded" };

// Fires "news" for each message that is not a reply, and "status" as the line goes up and down.
export const table = new EventTarget();

const unanswered = new Map();
let socket, overdue, retry;
let failures = 0;

export function send(message) {
  const key = newKey();
  const text = JSON.stringify({ key, ...message });
  if (new Blob([text]).size > LARGEST_MESSAGE) return Promise.reject(new Refusal("That is too large: the most is 2 MB."));
  transmit(text);
  return new Promise((resolve, reject) => unanswered.set(key, { text, resolve, reject }));
}

function transmit(text) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(text);
  // A sleeping phone's socket dies without a word.
  overdue ??= setTimeout(drop, PATIENCE_MS + text.length / 50);
}

function heard() {
  clearTimeout(overdue);
  overdue = null;
}

function tell(type, detail) {
  table.dispatchEvent(new CustomEvent(type, { detail }));
}

function receive({ data }) {
  heard();
  failures = 0;
  const message = JSON.parse(data);
  if (!("reply" in message)) return tell("news", message);
  const asked = unanswered.get(message.reply);
  unanswered.delete(message.reply);
  if (message.error) asked?.reject(new Refusal(message.error));
  else asked?.resolve(message);
}

function drop({ code } = {}) {
  heard();
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
  tell("status", FINAL_CODES[code] ?? "down");
  if (!(code in FINAL_CODES)) retry = setTimeout(connect, Math.min(150 * 2 ** failures++, LONGEST_RETRY_MS));
}

export function connect() {
  clearTimeout(retry);
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  overdue = setTimeout(drop, 2 * PATIENCE_MS);
  socket.onmessage = receive;
  socket.onclose = drop;
  socket.onopen = () => {
    tell("status", "up");
    for (const { text } of unanswered.values()) transmit(text);
  };
}

function checkPulse() {
  transmit(JSON.stringify({ key: "" }));
}

setInterval(checkPulse, HEARTBEAT_MS);
addEventListener("online", checkPulse);
document.addEventListener("visibilitychange", checkPulse);
