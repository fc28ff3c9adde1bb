// What the cards for timers, effects and presets share.

import { LONGEST_NAME, UNIT_MINUTES } from "../../lib/constants.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Flame } from "../../lib/timers.js";
import { Button, Choice, Field } from "../kit.js";

export const AMOUNT = limitsOf("add_effect", "amount");
const UNITS = ["dice", ...Object.keys(UNIT_MINUTES)];
const KINDS = [["dice", "With each die"], ["clears", "At each clear"]];

/** The Time Pool offers the published kind first. */
export const usualKind = (view) => (view.mode === "time" ? "clears" : "dice");

export const KindChoice = ({ view, value, onChoose }) =>
  html`<${Choice} label="Runs down" options=${usualKind(view) === "dice" ? KINDS : [...KINDS].reverse()}
    value=${value} onChoose=${onChoose} />`;

export const Named = ({ item }) => html`<b>${item.light && html`<${Flame} />`}${item.name}</b>`;

/** A running effect as the GM reads it. `children` follow its time. */
export const Timer = ({ item, children }) => html`<p class="grow timer">
  <${Named} item=${item} />
  ${item.hidden && html` <span class="mark mark-hidden">hidden</span>`}
  ${item.last_die && html` <span class="mark burns-low">last die</span>`}
  ${" "}<small>${item.exact_words}${children}</small>
</p>`;

export const End = ({ item, send }) =>
  html`<${Button} aria-label="End ${item.name}" onClick=${() => send("end_effect", { effect: item.effect })}>End<//>`;

export const StandStill = ({ view }) =>
  view.mode === "pool" && html`<small>The Tension Pool keeps no time, so these stand still.</small>`;

export const NameAndLength = ({ bind, label, focus, optional }) => html`
  <${Field} label=${label}><input ref=${focus} required maxlength=${LONGEST_NAME} ...${bind("name")} /><//>
  <div class="pairs">
    <${Field} label="Lasts">
      <input type="number" inputmode="numeric" required=${!optional} placeholder=${optional ? "As it is" : ""}
        ...${AMOUNT} ...${bind("amount")} />
    <//>
    <${Field} label="Unit"><select ...${bind("unit")}>${UNITS.map((unit) => html`<option>${unit}</option>`)}</select><//>
  </div>`;

export const lengthOf = ({ amount, unit }) => ({ amount: Number(amount), unit });
