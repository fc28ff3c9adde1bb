// An entry as the GM reads it out.

import { html } from "../../lib/preact.js";
import { ownHeadline } from "./headline.js";

export const Told = ({ item, blank }) => html`<p class="trouble">
  ${ownHeadline(item) && html`<b class="headline">${item.headline}</b> `}
  ${item.text || html`<span class="muted">${blank}</span>`}
</p>`;

/** What a table gave, if anything yet. A new `turn` fades it in, since two draws may be alike. */
export const Drawn = ({ draw, turn }) => html`<div class="drawing" role="status">
  ${draw &&
  html`<div class="drawn" key=${turn}>
    <${Told} item=${draw} blank="The table has no text for that total." />
    <small>${draw.total} on ${draw.table}${draw.tier && ` · ${draw.tier}`}</small>
  </div>`}
</div>`;
