// Controls for a thumb.

import { Field as Labelled } from "../lib/field.js";
import { html, useState } from "../lib/preact.js";

const drafts = new Map();

/** Typing that outlasts its field, which an undo or the end of a conflict can take away. */
export function useDraft(name) {
  const [, redraw] = useState(0);
  function keep(text) {
    drafts.set(name, text);
    redraw((count) => count + 1);
  }
  return [drafts.get(name) ?? "", keep];
}

/** It is never `disabled`, which would lose the keyboard's place. */
export function Tap({ seat, onTap, off, primary, children, ...rest }) {
  const idle = Boolean(off || seat.busy);
  return html`<button type="button" class="button ${primary ? "primary" : ""} ${off ? "" : "able"}" aria-disabled=${idle}
    onClick=${() => idle || onTap()} ...${rest}>${children}</button>`;
}

export function Stepper({ label, value, least = 0, most, onChange }) {
  const step = (by, sign, word, off) => html`<button type="button" class="button" data-repeats aria-label="${label}: ${word}"
    aria-disabled=${off} onClick=${() => off || onChange(value + by)}>${sign}</button>`;
  return html`<div class="stepper">
    <span>${label}</span>
    ${step(-1, "−", "fewer", value <= least)}<b>${value}</b>${step(1, "+", "more", value >= most)}
  </div>`;
}

export const Field = ({ label, value, onInput, ...rest }) => html`<${Labelled} label=${label}>
  <input value=${value} onInput=${(event) => onInput(event.target.value)} ...${rest} />
<//>`;

export const Tick = ({ label, on, onChange }) => html`<label class="tick">
  <input type="checkbox" checked=${on} onChange=${() => onChange(!on)} /> ${label}
</label>`;
