// Torches, spells and all else that runs out.

import { requestId } from "../../lib/api.js";
import { LONGEST_NAME } from "../../lib/constants.js";
import { counted } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Field, Form, useEditing, useFocus, useForm } from "../kit.js";

const UNIT_HOURS = { hours: 1, days: 24, weeks: 144 };
const AMOUNT = limitsOf("add_effect", "amount");

/** The largest unit that gives the hours exactly, or else the smallest that can hold them. */
function inUnits(hours) {
  const units = Object.keys(UNIT_HOURS).filter((unit) => hours / UNIT_HOURS[unit] <= AMOUNT.max);
  const unit = units.findLast((it) => hours % UNIT_HOURS[it] === 0) ?? units[0];
  return { amount: Math.ceil(hours / UNIT_HOURS[unit]), unit };
}

const Fields = ({ bind, label, focus, children }) => html`
  <${Field} label=${label}>
    <input ref=${focus} required maxlength=${LONGEST_NAME} placeholder="Torch" ...${bind("name")} />
  <//>
  <div class="row fields">
    <${Field} label="Lasts"><input type="number" inputmode="numeric" required ...${AMOUNT} ...${bind("amount")} /><//>
    <${Field} label="Unit">
      <select ...${bind("unit")}>${Object.keys(UNIT_HOURS).map((unit) => html`<option>${unit}</option>`)}</select>
    <//>
    ${children}
  </div>`;

const length = ({ amount, unit }) => ({ amount: Number(amount), unit });
const start = (send, values) =>
  send("add_effect", { effect: requestId().slice(0, 8), name: values.name.trim(), ...length(values) });

function Editor({ item, gone, close, send }) {
  const { values, edits, bind } = useForm({ name: item.name, ...inUnits(item.hours_left) }, `effect ${item.effect}`);
  // A rename leaves the time alone, since it may have ticked meanwhile.
  const time = "amount" in edits || "unit" in edits ? length(values) : {};
  const change = () => send("edit_effect", { effect: item.effect, name: values.name.trim(), ...time });
  return html`<${Form} aria-label="Edit ${item.name}"
    onSubmit=${async () => (await (gone ? start(send, values) : change())) && close()}>
    <${Fields} bind=${bind} label="Name" focus=${useFocus()} />
    ${gone && html`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${Button} onClick=${close}>Cancel<//><${Button} type="submit" class="primary">Save<//>
    </div>
  <//>`;
}

function Effect({ item, edit, view, send }) {
  const hours = counted(item.hours_left, "hour");
  const left = view.mode === "time" ? `${item.words} left` : `${hours} left, shown as “${item.words}”`;
  return html`<div class="row">
    <p class="grow"><b>${item.name}</b><small>${left}</small></p>
    <${Button} aria-label="Edit ${item.name}" onClick=${edit}>Edit<//>
    <${Button} aria-label="End ${item.name}" onClick=${() => send("end_effect", { effect: item.effect })}>End<//>
  </div>`;
}

export default function Effects({ view, send }) {
  const rows = useEditing(view.effects, (item) => item.effect, "effects");
  const { values, bind, forget } = useForm({ name: "", amount: 1, unit: "hours" }, "new effect");
  return html`<${Card} title="Effects">
    ${rows.length === 0
      ? html`<p class="muted">Torches, spells and curses run down as the pool clears. Players see them too.</p>`
      : html`<ul class="rows">
          ${rows.map(
            (row) => html`<li key=${row.key}><${row.editing ? Editor : Effect} ...${row} view=${view} send=${send} /></li>`,
          )}
        </ul>`}
    ${view.mode === "pool" && html`<p class="muted">The Tension Pool keeps no time, so effects stand still.</p>`}
    <${Form} onSubmit=${async () => (await start(send, values)) && forget()}>
      <${Fields} bind=${bind} label="New effect"><${Button} type="submit" class="primary">Start<//><//>
    <//>
  <//>`;
}
