// A WebSocket to the box that comes back by itself.

import { get } from "./api.js";
import { checkPage, preloaded } from "./page.js";
import { useEffect, useState } from "./preact.js";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const SLOW_OPENING_MS = 1500;
const FAILED_OPENING_MS = 8000;
const HEARTBEAT_MS = 20_000;

/**
 * `onStatus` hears "live", "offline" or "unpaired". Browsers hide why a socket was refused, so
 * a GM socket names a `probe`: a route that answers 401 to a browser that is not paired.
 */
export function connect(path, { onMessage, onStatus = () => {}, probe }) {
  let socket = null;
  let timers = [];
  let wait = FIRST_RETRY_MS;
  let attempt = 0;

  const after = (ms, action) => timers.push(setTimeout(action, ms));

  function stopTimers() {
    timers.forEach(clearTimeout);
    timers = [];
  }

  function hangUp() {
    attempt += 1;
    stopTimers();
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function open() {
    hangUp();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    after(SLOW_OPENING_MS, () => attempt > 1 && onStatus("offline"));
    after(FAILED_OPENING_MS, dropped);
    socket.onopen = () => {
      stopTimers();
      // The box ignores this, but a socket learns that its other end is gone only by sending.
      timers.push(setInterval(() => socket.send(new Uint8Array(1)), HEARTBEAT_MS));
      wait = FIRST_RETRY_MS;
      onStatus("live");
      if (attempt > 1) checkPage();
    };
    socket.onmessage = (event) => onMessage(JSON.parse(event.data));
    socket.onclose = dropped;
  }

  async function dropped() {
    hangUp();
    const mine = attempt;
    after(SLOW_OPENING_MS, () => onStatus("offline"));
    const unpaired = probe && (await get(probe).then(() => false, (error) => error.status === 401));
    if (mine !== attempt) return;
    stopTimers();
    onStatus(unpaired ? "unpaired" : "offline");
    // Waiting cannot pair a browser: the next try is when the user comes back to this tab.
    if (unpaired) return;
    after(wait, open);
    wait = Math.min(wait * 2, SLOWEST_RETRY_MS);
  }

  // After a sleep or a change of network, a socket that looks open may be dead: take a new one.
  const listening = new AbortController();
  const on = (sign, action) => addEventListener(sign, action, { signal: listening.signal });
  on("visibilitychange", () => document.hidden || open());
  on("pageshow", (event) => event.persisted && open());
  on("online", open);
  on("offline", open);
  on("focus", () => socket || open());
  open();

  return {
    /** Nothing is queued while offline: a late button press would be a wrong one. */
    send(message) {
      if (socket?.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    reopen: open,
    close() {
      listening.abort();
      hangUp();
    },
  };
}

/** The latest view from a socket (preloaded or null at first) and its status ("connecting" at first). */
export function useLive(path, probe) {
  const [view, onMessage] = useState(preloaded(path));
  const [status, onStatus] = useState("connecting");
  useEffect(() => connect(path, { onMessage, onStatus, probe }).close, [path, probe]);
  return { view, status };
}
