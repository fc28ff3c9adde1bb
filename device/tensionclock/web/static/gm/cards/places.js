// Which table a hit draws from: the place's, or else the scale's.

import { LONGEST_NAME, MODE_NAMES, SCALES } from "../../lib/constants.js";
import { html } from "../../lib/preact.js";
import { capitalised } from "../../lib/words.js";
import { Card, Confirm, Field, Form, toast, useForm } from "../kit.js";
import { titles } from "./tables_parts.js";

const SCALE_NAMES = {
  ...Object.fromEntries([...SCALES.clock].reverse().map((scale) => [scale, `${capitalised(scale)} clock`])),
  pool: MODE_NAMES.pool,
  ...Object.fromEntries(SCALES.time.map((scale) => [scale, `${MODE_NAMES.time}, ${scale}`])),
};

/** `onChoose` takes a key or null. If the box refuses, the list goes back to what it holds. */
function TableChoice({ label, title, table, onChoose }) {
  const deleted = table && !title.has(table);
  async function choose({ target }) {
    if ((await onChoose(target.value || null)) === null) target.value = table ?? "";
  }
  const hint = deleted && html`<span class="error">Its table was deleted. Choose another.</span>`;
  return html`<${Field} label=${label} hint=${hint}>
    <select value=${table ?? ""} onChange=${choose}>
      <option value="">No table</option>
      ${deleted && html`<option value=${table} disabled>${table} (deleted)</option>`}
      ${[...title].map(([key, name]) => html`<option key=${key} value=${key}>${name}</option>`)}
    </select>
  <//>`;
}

function NewPlace({ view, send, title }) {
  const form = useForm({ name: "", table: view.library[0].table }, "new place");
  async function add() {
    const name = form.values.name.trim();
    if (Object.hasOwn(view.places, name)) return toast(`${name} is a place already. Choose another name.`);
    if (await send("save_place", { name, table: form.values.table || null })) form.forget();
  }
  const choose = (table) => form.bind("table").onInput({ target: { value: table ?? "" } });
  return html`<${Form} onSubmit=${add}>
    <div class="pairs">
      <${Field} label="New place"><input required maxlength=${LONGEST_NAME} ...${form.bind("name")} /><//>
      <${TableChoice} label="Its table" title=${title} table=${form.values.table} onChoose=${choose} />
    </div>
    <button class="button">Add place</button>
  <//>`;
}

function drawing(table, title) {
  if (title.has(table)) return html`A hit now draws from <b>${title.get(table)}</b>.`;
  if (!table) return "A hit now draws from no table, so you make up its text.";
  return html`<span class="error">A hit now draws nothing: the table “${table}” was deleted.</span>`;
}

export default function Places({ view, send }) {
  const title = titles(view.library);
  const places = Object.entries(view.places);
  async function move({ target }) {
    if (!(await send("set_place", { name: target.value || null }))) target.value = view.place ?? "";
  }
  return html`<${Card} title="Places">
      <${Field} label="Where the party is">
        <select value=${view.place ?? ""} onChange=${move}>
          <option value="">No named place</option>
          ${places.map(([name]) => html`<option key=${name} value=${name}>${name}</option>`)}
        </select>
      <//>
      <p role="status">${drawing(view.table, title)}</p>
      ${places.length > 0 && html`<ul class="rows">
        ${places.map(([name, { table }]) => html`<li key=${name} class="row fields">
          <${TableChoice} label=${name} title=${title} table=${table}
            onChoose=${(chosen) => send("save_place", { name, table: chosen })} />
          <${Confirm} label="✕" aria-label=${`Remove ${name}`} question=${`Remove the place ${name}?`}
            yes="Remove" onConfirm=${() => send("remove_place", { name })} />
        </li>`)}
      </ul>`}
      <${NewPlace} view=${view} send=${send} title=${title} />
    <//>
    <${Card} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(SCALE_NAMES).map(([scale, label]) => html`<${TableChoice} label=${label} title=${title}
          table=${view.scale_tables[scale]} onChoose=${(table) => send("choose_table", { scale, table })} />`)}
      </div>
    <//>`;
}
