// The top of Play: the clock or the bowls, and at first how the game was left.

import { html, useEffect, useRef } from "../../lib/preact.js";
import Clock from "./clock.js";
import LastTime from "./last_time.js";
import Overflow from "./overflow.js";

export default function Glance({ view, resuming }) {
  const room = useRef();
  const shown = useRef(false);
  const release = () => (room.current.style.minHeight = "");
  // When play sends "Last time" away, the clock fills its room, so that no button moves under the
  // thumb. It is measured here, since the card has gone by the time that an effect runs.
  if (shown.current && !resuming.on) room.current.style.minHeight = `${room.current.getBoundingClientRect().height}px`;
  shown.current = resuming.on;
  // The room is given back while the GM looks elsewhere.
  useEffect(() => {
    const listening = new AbortController();
    for (const sign of ["hashchange", "visibilitychange"]) addEventListener(sign, release, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  // Close has the clock behind it, and no button.
  function close() {
    shown.current = false;
    release();
    resuming.stop();
  }

  const bowls = view.mode === "overflow";
  return html`<div class="glance-room" ref=${room}>
    ${resuming.on && html`<${LastTime} view=${view} onClose=${close} />`}
    ${bowls ? html`<${Overflow} view=${view} />` : !resuming.on && html`<${Clock} view=${view} />`}
  </div>`;
}
