// Torches, spells and all else that runs out: starting one of any kind, and changing it.

import { requestId } from "../../lib/api.js";
import { SHORT_UNITS, UNIT_MINUTES } from "../../lib/constants.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Form, Switch, useEditing, useFocus, useForm } from "../kit.js";
import { AMOUNT, End, KindChoice, NameAndLength, StandStill, Timer, lengthOf, usualKind } from "./timer_parts.js";

const KIND_HINTS = {
  dice: "Each die takes its own time off.",
  clears: "The published rule: each clear takes a full pool's time off.",
};

/** The largest unit that gives the minutes exactly, or else the smallest that can hold them. */
function inUnits(minutes) {
  const units = Object.keys(UNIT_MINUTES).filter((unit) => minutes / UNIT_MINUTES[unit] <= AMOUNT.max);
  const unit = units.findLast((it) => minutes % UNIT_MINUTES[it] === 0) ?? units[0];
  return { amount: Math.ceil(minutes / UNIT_MINUTES[unit]), unit };
}

const start = (send, { name, counts, hidden, light, ...rest }) =>
  send("add_effect", { effect: requestId().slice(0, 8), name: name.trim(), counts, hidden, light, ...lengthOf(rest) });

function Editor({ item, gone, close, send }) {
  // One that counts clears has no exact time left to offer.
  const left = item.counts === "dice" ? inUnits(item.minutes_left) : { amount: "", unit: "hours" };
  const { values, edits, bind } = useForm({ ...item, ...left }, `effect ${item.effect}`);
  // A rename leaves the time alone, since it may have ticked meanwhile.
  const time = ("amount" in edits || "unit" in edits) && values.amount !== "" ? lengthOf(values) : {};
  const change = () => send("edit_effect", { effect: item.effect, name: values.name.trim(), ...time });
  return html`<${Form} aria-label="Edit ${item.name}"
    onSubmit=${async () => (await (gone ? start(send, values) : change())) && close()}>
    <${NameAndLength} bind=${bind} label="Name" focus=${useFocus()} optional=${!gone} />
    ${gone && html`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${Button} onClick=${close}>Cancel<//><${Button} type="submit" class="primary">Save<//>
    </div>
  <//>`;
}

const Effect = ({ item, edit, send }) => html`<div class="row">
  <${Timer} item=${item}>${!item.hidden && item.words !== item.exact_words && `, shown as “${item.words}”`}<//>
  <${Button} aria-label="Edit ${item.name}" onClick=${edit}>Edit<//>
  <${End} item=${item} send=${send} />
</div>`;

function NewEffect({ view, send }) {
  const blank = { name: "", amount: 1, unit: "hours", counts: usualKind(view), hidden: false, light: false };
  const { values, bind, set, forget } = useForm(blank, "new effect");
  const short = SHORT_UNITS.includes(values.unit);
  return html`<${Form} onSubmit=${async () => (await start(send, values)) && forget()}>
    <${NameAndLength} bind=${bind} label="New effect" />
    ${!short && html`<${KindChoice} view=${view} value=${values.counts} onChoose=${(counts) => set("counts", counts)} />`}
    <small>${KIND_HINTS[short ? "dice" : values.counts]}</small>
    <${Switch} label="A light" hint="It warns on its last die" on=${values.light} onChange=${(on) => set("light", on)} />
    <${Switch} label="Hidden" hint="Players never learn of it" on=${values.hidden} onChange=${(on) => set("hidden", on)} />
    <${Button} type="submit" class="primary">Start<//>
  <//>`;
}

export default function Effects({ view, send }) {
  const rows = useEditing(view.effects, (item) => item.effect, "effects");
  return html`<${Card} title="Effects">
    ${rows.length === 0
      ? html`<p class="muted">Torches, spells and curses run down as time passes.</p>`
      : html`<ul class="rows">
          ${rows.map((row) => html`<li key=${row.key}><${row.editing ? Editor : Effect} ...${row} send=${send} /></li>`)}
        </ul>`}
    <${StandStill} view=${view} />
    <${NewEffect} view=${view} send=${send} />
  <//>`;
}
