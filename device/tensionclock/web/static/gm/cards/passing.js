// Rest, travel, time passed, and several dice at once. Each says what it will cost.

import { DIE_MINUTES, FULL, SPANS, TRAVEL_SCALES, UNIT_MINUTES } from "../../lib/constants.js";
import { counted, dice } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Captioned, Card, Field, Form, useForm } from "../kit.js";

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

/** Whole pools make one roll, and the rest goes in as dice. */
function costOf(minutes, scale) {
  const die = DIE_MINUTES[scale];
  const rest = Math.ceil((minutes % (FULL * die)) / die);
  return [minutes >= FULL * die && "one roll", rest > 0 && dice(rest)].filter(Boolean).join(", ");
}

function ExactTime({ scale, held, send }) {
  const { values, bind } = useForm({ amount: 30, unit: "minutes" });
  const each = UNIT_MINUTES[values.unit];
  const minutes = values.amount * each;
  return html`<${Form} class="row fields" onSubmit=${() => send("pass_time", { minutes })}>
    <${Field} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(MAX_MINUTES / each)} ...${bind("amount")} />
    <//>
    <${Field} label="Counted in">
      <select ...${bind("unit")}>${Object.keys(UNIT_MINUTES).map((unit) => html`<option>${unit}</option>`)}</select>
    <//>
    <${Captioned} type="submit" disabled=${held} caption=${costOf(minutes, scale)}>Pass<//>
  <//>`;
}

function SeveralDays({ scale, held, send }) {
  const { values, bind } = useForm({ count: 3 });
  const count = Number(values.count);
  return html`<${Form} class="row fields" onSubmit=${() => send("pass_days", { count })}>
    <${Field} label="How many days">
      <input type="number" inputmode="numeric" required ...${limitsOf("pass_days", "count")} ...${bind("count")} />
    <//>
    <${Captioned} type="submit" disabled=${held} caption=${scale === "days" ? dice(count) : `${counted(count, "roll")}, one a day`}>
      Pass ${counted(count, "day")}
    <//>
  <//>`;
}

export default function Passing({ view, send }) {
  const { scale } = view;
  const held = view.paused || Boolean(view.awaiting);
  const shared = { scale, held, send };
  return html`<${Card} title="Time passes" class="scene" aside=${view.mode === "clock" && html`<small>${view.moment}</small>`}>
    ${scale &&
    html`<div class="row taps">
      ${scale === "daily" &&
      html`<${Captioned} disabled=${held} caption=${dice(FULL - view.dice)} onClick=${() => send("until_dawn")}>Until Dawn<//>`}
      ${SPANS[scale].map(
        ({ name, minutes, cost }) => html`<${Captioned} key=${name} disabled=${held} caption=${cost}
          onClick=${() => send("pass_time", { minutes })}>${name}<//>`,
      )}
    </div>`}
    <div hidden=${!TRAVEL_SCALES.includes(scale)}><${SeveralDays} ...${shared} /></div>
    <div hidden=${view.mode !== "time"}><${ExactTime} ...${shared} /></div>
    <${SeveralDice} ...${shared} />
  <//>`;
}
