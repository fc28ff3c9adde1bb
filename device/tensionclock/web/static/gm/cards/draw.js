// A private draw from any table: a name, the weather, loot.

import { html, useState } from "../../lib/preact.js";
import { recall, remember } from "../../lib/storage.js";
import { Button, Card } from "../kit.js";
import { titles } from "./tables_parts.js";
import { TablePicker } from "./tables_picker.js";
import { Drawn } from "./told.js";

const RECENT = 4;

export default function Draw({ view, send }) {
  const [kept, setKept] = useState(() => recall("draw") ?? { chosen: view.table, recent: [] });
  const [turn, setTurn] = useState(0);
  const title = titles(view.library);
  const keep = (changes) =>
    setKept((old) => {
      const next = { ...old, ...changes(old) };
      remember("draw", next);
      return next;
    });
  async function draw(table) {
    if (!(await send("draw_table", { table }))) return;
    keep(({ recent }) => ({ recent: [...new Set([table, ...recent])].slice(0, RECENT) }));
    setTurn((count) => count + 1);
  }
  // In the library's order, so that they stay put under the thumb.
  const recent = [...title].filter(([key]) => kept.recent.includes(key));
  return html`<${Card} title="Draw from a table" class="scene" aside=${html`<small>Only you see it</small>`}>
    <${TablePicker} library=${view.library} label="Table to draw from" chosen=${kept.chosen}
      onChoose=${(chosen) => keep(() => ({ chosen }))} action="Draw" onAction=${draw} />
    ${recent.length > 1 &&
    html`<div class="row taps recent-tables">
      ${recent.map(([key, name]) => html`<${Button} key=${key} aria-label=${`Draw from ${name}`} onClick=${() => draw(key)}>${name}<//>`)}
    </div>`}
    <${Drawn} draw=${view.last_draw} turn=${turn} />
  <//>`;
}
