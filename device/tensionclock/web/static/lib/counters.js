// Points as chips, and progress bars as boxes, for either view. Both need counters.css.

import { html } from "./preact.js";

const MAX_IN_A_ROW = 5;
const MANY_BOXES = 12;

const Chip = () => html`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;

/** `kind` is "total", "ready", "group" or "tension". `label` is read out. `--chip` sets their size. */
export function Chips({ count, kind = "total", label }) {
  const piled = count > MAX_IN_A_ROW;
  return html`<span class="counter-chips of-${kind} ${piled ? "piled" : ""}" role="img" aria-label=${label ? `${label}: ${count}` : count}>
    ${count ? Array.from({ length: piled ? 3 : count }, Chip) : html`<span class="counter-none" />`}
    <b>${count}</b>
  </span>`;
}

/** With a `size` of null, only the marked boxes are drawn. `label` is read out. `--box` sets their size. */
export function Boxes({ marked, size, label }) {
  const drawn = size ?? marked;
  const words = size == null ? `${marked} marked` : `${marked} of ${size}`;
  return html`<span class="counter-boxes ${drawn > MANY_BOXES ? "many" : ""} ${marked === size ? "full" : ""}"
    role="img" aria-label=${label ? `${label}: ${words}` : words}>
    ${Array.from({ length: drawn }, (_, i) => html`<i class="counter-box ${i < marked ? "marked" : ""}" />`)}
    <b>${size == null ? `${marked} of ?` : words}</b>
  </span>`;
}
