// Several dice at once, and time passed.

import { SPAN_HOURS, UNIT_HOURS } from "../../lib/constants.js";
import { counted, dice } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Field, Form, useForm } from "../kit.js";

const HOUR = 60;
const MINUTES = { minutes: 1, ...Object.fromEntries(Object.entries(UNIT_HOURS).map(([unit, hours]) => [unit, hours * HOUR])) };
const MAX_MINUTES = limitsOf("pass_time", "minutes").max;
// The box's own spans, up to a day. The Time Pool tells time exactly, and so names them in hours.
const SPANS = Object.entries(SPAN_HOURS).filter(([, hours]) => hours <= UNIT_HOURS.days);
const spanName = (mode, name, hours) => (mode === "time" ? counted(hours, "hour") : name);

function SeveralDice({ held, send }) {
  const { values, bind } = useForm({ count: 2 });
  const count = Number(values.count);
  const add = (type) => (event) => event.target.form.reportValidity() && send(type, { count });
  return html`<${Form} class="row fields" onSubmit=${() => send("add", { count })}>
    <${Field} label="How many dice">
      <input type="number" inputmode="numeric" required ...${limitsOf("add", "count")} ...${bind("count")} />
    <//>
    <${Button} type="submit" disabled=${held}>Add ${dice(count)}<//>
    <${Button} disabled=${held} onClick=${add("add_and_roll")} aria-label="Add ${dice(count)} and roll">and roll<//>
  <//>`;
}

function ExactTime({ held, send }) {
  const { values, bind } = useForm({ amount: 30, unit: "minutes" });
  const each = MINUTES[values.unit];
  return html`<${Form} class="row fields" onSubmit=${() => send("pass_time", { minutes: values.amount * each })}>
    <${Field} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(MAX_MINUTES / each)} ...${bind("amount")} />
    <//>
    <${Field} label="Counted in">
      <select ...${bind("unit")}>${Object.keys(MINUTES).map((unit) => html`<option>${unit}</option>`)}</select>
    <//>
    <${Button} type="submit" disabled=${held}>Pass<//>
  <//>`;
}

export default function Passing({ view, send }) {
  const held = view.paused || Boolean(view.awaiting);
  return html`<${Card} title="Time passes" aside=${view.mode === "clock" && html`<small>${view.moment}</small>`}>
    ${view.scale &&
    html`<div class="row even">
      ${SPANS.map(
        ([name, hours]) => html`<${Button} disabled=${held}
          onClick=${() => send("pass_time", { minutes: hours * HOUR })}>${spanName(view.mode, name, hours)}<//>`,
      )}
    </div>`}
    <div hidden=${view.mode !== "time"}><${ExactTime} held=${held} send=${send} /></div>
    <${SeveralDice} held=${held} send=${send} />
  <//>`;
}
