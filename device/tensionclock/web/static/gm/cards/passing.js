// Several dice at once, and time passed.

import { SPANS, UNIT_MINUTES as MINUTES } from "../../lib/constants.js";
import { dice } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Field, Form, useForm } from "../kit.js";

const MAX_MINUTES = limitsOf("pass_time", "minutes").max;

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
      ${SPANS[view.scale].map(
        ({ name, minutes }) => html`<${Button} disabled=${held} onClick=${() => send("pass_time", { minutes })}>${name}<//>`,
      )}
    </div>`}
    <div hidden=${view.mode !== "time"}><${ExactTime} held=${held} send=${send} /></div>
    <${SeveralDice} held=${held} send=${send} />
  <//>`;
}
