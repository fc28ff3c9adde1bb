// Torches, spells, and how long each has left.

import { html } from "../lib/preact.js";
import { SeenTimer } from "../lib/timers.js";

export const Effects = ({ view }) => html`
  <section class="card">
    <h2>Effects</h2>
    <ul class="rows">
      ${view.effects.map((effect) => html`<li><${SeenTimer} effect=${effect} /></li>`)}
    </ul>
  </section>
`;
Effects.when = (view) => view.effects.length > 0;
