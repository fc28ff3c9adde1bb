// The GM's lamp, in the wall of the box that faces the GM.

import { html } from "../lib/preact.js";

export function Lamp({ lit }) {
  return html`<p class="lamp ${lit ? "lit" : ""}" aria-live="polite">GM's lamp${lit && ": a secret waits"}</p>`;
}
