// Which table a hit draws from: the place's, or else the scale's.

import { BUILT_IN_PLACES, LONGEST_NAME, MODE_NAMES, SCALES } from "../../lib/constants.js";
import { html, useRef } from "../../lib/preact.js";
import { capitalised } from "../../lib/words.js";
import { Card, Confirm, Field, Form, toast, useForm } from "../kit.js";
import { titles } from "./tables_parts.js";

export const SCALE_NAMES = {
  ...Object.fromEntries([...SCALES.clock].reverse().map((scale) => [scale, `${capitalised(scale)} clock`])),
  pool: MODE_NAMES.pool,
  ...Object.fromEntries(SCALES.time.map((scale) => [scale, `${MODE_NAMES.time}, ${scale}`])),
};

/** What a place can be tied to just now. Overflow is nothing of the kind. */
export const presentScale = (view) => view.scale ?? (view.mode === "pool" ? "pool" : null);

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

const Tie = (props) => html`<${Field} label="Tied to">
  <select ...${props}>
    <option value="">Any clock</option>
    ${Object.entries(SCALE_NAMES).map(([scale, name]) => html`<option value=${scale}>${name}</option>`)}
  </select>
<//>`;

function Place({ name, place, title, send }) {
  const row = useRef();
  // Read from the lists, since the box may not yet have answered a change to the other one.
  function save() {
    const [table, scale] = [...row.current.querySelectorAll("select")].map((it) => it.value || null);
    return send("save_place", { name, table, scale });
  }
  const tie = async ({ target }) => (await save()) || (target.value = place.scale ?? "");
  return html`<li>
    <div class="row fields" role="group" aria-label=${name} ref=${row}>
      <${TableChoice} label=${name} title=${title} table=${place.table} onChoose=${save} />
      <${Tie} value=${place.scale ?? ""} onChange=${tie} />
      <${Confirm} label="✕" aria-label=${`Remove ${name}`} question=${`Remove the place ${name}?`}
        yes="Remove" onConfirm=${() => send("remove_place", { name })} />
    </div>
  </li>`;
}

function NewPlace({ view, send, title }) {
  const form = useForm({ name: "", table: view.library[0].table, scale: presentScale(view) ?? "" }, "new place");
  async function add() {
    const { table, scale } = form.values;
    const name = form.values.name.trim();
    if (Object.hasOwn(view.places, name)) return toast(`${name} is a place already. Choose another name.`);
    if (await send("save_place", { name, table: table || null, scale: scale || null })) form.forget();
  }
  return html`<${Form} aria-label="Add a place" onSubmit=${add}>
    <${Field} label="New place"><input required maxlength=${LONGEST_NAME} ...${form.bind("name")} /><//>
    <div class="pairs">
      <${TableChoice} label="Its table" title=${title} table=${form.values.table} onChoose=${(table) => form.set("table", table ?? "")} />
      <${Tie} ...${form.bind("scale")} />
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
  const here = Object.entries({ ...BUILT_IN_PLACES, ...view.places }).filter(([, it]) => !it.scale || it.scale === presentScale(view));
  async function move({ target }) {
    if (!(await send("set_place", { name: target.value || null }))) target.value = view.place ?? "";
  }
  return html`<${Card} title="Places">
      <${Field} label="Where the party is">
        <select value=${view.place ?? ""} onChange=${move}>
          <option value="">No named place</option>
          ${here.map(([name]) => html`<option key=${name} value=${name}>${name}</option>`)}
        </select>
      <//>
      <p role="status">${drawing(view.table, title)}</p>
      ${places.length > 0 && html`<ul class="rows">
        ${places.map(([name, place]) => html`<${Place} key=${name} ...${{ name, place, title, send }} />`)}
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
