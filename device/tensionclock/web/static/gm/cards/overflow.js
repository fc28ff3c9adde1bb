// Overflow at a glance.

import { Ending, LastResult } from "../../lib/bowls.js";
import { countedOrNo } from "../../lib/counting.js";
import { Dial } from "../../lib/dial.js";
import { disaster } from "../../lib/overflow.js";
import { html } from "../../lib/preact.js";

function Standing({ game }) {
  if (!game) return html`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`;
  if (game.ended) return html`<${Ending} game=${game} />`;
  return html`
    ${game.last_round && html`<p class="nudge"><b>The last round.</b> ${disaster(game)}</p>`}
    ${game.last ? html`<${LastResult} game=${game} />` : html`<p class="muted">Tap what a player declares.</p>`}
    <small>${countedOrNo(game.tests, "Test")} · ${countedOrNo(game.boat_stones, "stone")} ${game.variant ? "played" : "in the Boat"}</small>`;
}

export default function Overflow({ view }) {
  const { trouble, tray_wet: wet } = view.sensed;
  return html`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Dial} view=${view} />
      <div class="stack"><${Standing} game=${view.overflow} /></div>
    </section>
    ${wet && html`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${trouble && html`<p class="nudge" role="status">${trouble}</p>`}`;
}
