// Timers on Play: a tap for each preset, those that run, and hidden ones that have run out.

import { DIE_MINUTES, UNIT_MINUTES } from "../../lib/constants.js";
import { html, useState } from "../../lib/preact.js";
import { Button, Captioned, Card, useForm } from "../kit.js";
import { End, KindChoice, StandStill, Timer, usualKind } from "./timer_parts.js";

const FEW = 8;

function verb(view, key, { amount, unit, light }) {
  const running = view.effects.some((it) => it.preset === key);
  const word = light ? (running ? "Relight" : "Light") : running ? "Restart" : "Start";
  const die = DIE_MINUTES[view.scale];
  return amount * (UNIT_MINUTES[unit] ?? die) <= die ? `${word}, 1 die` : word;
}

function PresetButtons({ view, send }) {
  const { values, set } = useForm({ counts: usualKind(view) });
  const presets = Object.entries(view.presets);
  const choosing = view.mode === "time";
  if (presets.length === 0) return html`<small>Add presets on World, to start each in one tap.</small>`;
  return html`<div class="row taps">
      ${presets.map(
        ([preset, it]) => html`<${Captioned} key=${preset} caption=${verb(view, preset, it)} disabled=${it.unit === "dice" && !view.scale}
          onClick=${() => send("start_preset", { preset, ...(choosing && values) })}>${it.name}<//>`,
      )}
    </div>
    ${choosing && html`<${KindChoice} view=${view} value=${values.counts} onChoose=${(counts) => set("counts", counts)} />`}`;
}

const Expired = ({ item, send }) => html`<li class="row">
  <p class="grow timer ran-out"><b>${item.name}</b> has run out <small>Hidden</small></p>
  <${Button} class="primary" aria-label="Seen: ${item.name}" onClick=${() => send("mark_seen", { effects: [item.effect] })}>Seen<//>
</li>`;

export default function Timers({ view, send }) {
  const [all, setAll] = useState(false);
  const { effects, expired } = view;
  const shown = effects.filter((it, i) => all || i < FEW || it.last_die);
  return html`<${Card} title="Timers" class="scene"
    aside=${html`<span role="status">${expired.length > 0 && html`<b class="badge">${expired.length} ran out</b>`}</span>`}>
    ${view.mode !== "overflow" && html`<${PresetButtons} view=${view} send=${send} />`}
    ${expired.length + effects.length > 0 &&
    html`<ul class="rows">
      ${expired.map((item) => html`<${Expired} key=${item.effect} item=${item} send=${send} />`)}
      ${shown.map((item) => html`<li key=${item.effect} class="row"><${Timer} item=${item} /><${End} item=${item} send=${send} /></li>`)}
    </ul>`}
    ${shown.length < effects.length && html`<${Button} onClick=${() => setAll(true)}>Show all ${effects.length}<//>`}
    ${effects.length > 0 && html`<${StandStill} view=${view} />`}
  <//>`;
}
