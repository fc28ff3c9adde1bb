// What a pair of bowls will do in play, before any water is poured.

import { post } from "../../lib/api.js";
import { BLANK_SETUP, BOWL_SHAPES } from "../../lib/constants.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";
import { recall, remember } from "../../lib/storage.js";
import { Button, Card, Choice, Field, Form, Switch, toast } from "../kit.js";
import { Drawing } from "./planner_drawing.js";

const UNITS = [["metric", "Metric"], ["inches", "Inches"]];
const EXAMPLES = {
  metric: { vessel: "24 × 11 cm", boat: "15 × 7 cm", boat_mass: "400 g", stone: "8 g", pour: "30 ml" },
  inches: { vessel: "9.5 × 4.5 in", boat: "6 × 2.75 in", boat_mass: "14 oz", stone: "0.28 oz", pour: "1 fl oz" },
};
const BLANK = { ...BLANK_SETUP, stones: "", units: "metric" };

function remembered() {
  const typed = recall("planner");
  return Object.fromEntries(Object.entries(BLANK).map(([name, blank]) => [name, typed?.[name] ?? blank]));
}

const asSetup = (values) => ({
  ...values,
  players: Number(values.players || BLANK.players),
  resolve: Number(values.resolve || BLANK.resolve),
  stones: values.stones === "" ? null : Number(values.stones),
});

function Fields({ values, set }) {
  const bind = (name) => ({ value: values[name], onInput: ({ target }) => set({ [name]: target.value }) });
  const text = (name, label, more) => html`<${Field} label=${label}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${EXAMPLES[values.units][name]}
      ...${more} ...${bind(name)} />
  <//>`;
  const count = (name, label, { min, max }, placeholder) =>
    text(name, label, { type: "number", inputmode: "numeric", min, max, placeholder });
  const shape = (name, label) => html`<${Field} label=${label}>
    <select ...${bind(name)}>${BOWL_SHAPES.map((it) => html`<option>${it}</option>`)}</select>
  <//>`;
  return html`
    <${Choice} label="Units" options=${UNITS} value=${values.units} onChoose=${(units) => set({ units })} />
    <div class="pairs">
      ${text("vessel", "Vessel: rim × height", { required: true })}${shape("vessel_shape", "Vessel’s shape")}
      ${text("boat", "Boat: rim × height", { required: true })}${shape("boat_shape", "Boat’s shape")}
      ${text("boat_mass", "Boat’s mass", { required: true })}
      ${text("length", "Wanted length", { placeholder: "40 Tests, or 3 h" })}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${text("stone", "One stone")}${text("pour", "One pour")}
          ${text("fill", "Fill to", { placeholder: "by the rules" })}${count("players", "Players", { min: 1, ...limitsOf("start_overflow", "players") })}
          ${count("stones", "Stones each", limitsOf("Entrant", "stones"), "enough")}${text("glass", "Each glass", { placeholder: "enough" })}
          ${count("resolve", "Resolve Tests, %", { min: 0, max: 100 })}
        </div>
        <${Switch} label="Salt water" on=${values.salt} onChange=${(salt) => set({ salt })} />
        <${Switch} label="Touching bottom counts as sunk" on=${values.aground_sinks}
          onChange=${(aground_sinks) => set({ aground_sinks })} />
      </div>
    </details>`;
}

export default function Planner({ view, send }) {
  const [values, setValues] = useState(remembered);
  const [answer, setAnswer] = useState({});
  const latest = useRef();
  useEffect(() => void remember("planner", values), [values]);

  async function work(asked) {
    setValues((latest.current = asked));
    const found = await post("/api/gm/overflow/plan", asSetup(asked)).then(
      (plan) => ({ plan, asked }),
      ({ message }) => ({ error: message }),
    );
    if (latest.current === asked) setAnswer(found);
  }

  const { plan, error, asked } = answer;
  const stale = asked !== values;

  function tryChange() {
    const { fill, stone, pour, salt } = plan.change;
    return work({ ...values, fill, stone, pour, salt, stones: "", glass: "" });
  }

  async function use() {
    const kept = remember("bowls", plan.bowls);
    remember("deal", { players: asSetup(asked).players, stones: plan.stones_each });
    if (view.overflow && !view.overflow.ended) {
      if (await send("set_bowls", { bowls: plan.bowls })) toast("The gauges now count against these bowls.");
    } else {
      toast(kept ? "The next game will use these bowls and stones." : "This browser stores nothing. Start the game, then press again.");
    }
  }

  return html`<${Card} title="Planner">
    <${Form} onSubmit=${() => work(values)}>
      <${Fields} values=${values} set=${(changes) => setValues((old) => ({ ...old, ...changes }))} />
      <${Button} type="submit" class=${stale ? "primary" : ""}>Work it out<//>
    <//>
    ${error && html`<p class="error" role="alert">${error}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!plan}>
      ${plan &&
      html`${stale && html`<p class="muted">This is the plan from before your changes.</p>`}
        <${Drawing} plan=${plan} />
        <dl>${plan.facts.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
        ${plan.advice.map((advice) => html`<p class="plan-advice">${advice}</p>`)}
        <div class="row even">
          ${plan.change && html`<${Button} disabled=${stale} onClick=${tryChange}>Try the advice<//>`}
          ${plan.bowls && html`<${Button} class="primary" disabled=${stale} onClick=${use}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`;
}
