// Mode, scale, and correcting the count.

import { FULL, MODE_NAMES, SCALES } from "../../lib/constants.js";
import { html, useState } from "../../lib/preact.js";
import { capitalised } from "../../lib/words.js";
import { Ask, Card, Choice } from "../kit.js";

const MODES = Object.entries(MODE_NAMES);
const COUNTS = Array.from({ length: FULL }, (_, count) => [count, String(count)]);
const scalesOf = (mode) => SCALES[mode].map((scale) => [scale, capitalised(scale)]);

export default function Mode({ view, send }) {
  const [asked, ask] = useState(null);
  function chooseScale(scale) {
    if (scale === view.scale) return;
    if (view.mode === "time" && view.dice) ask(scale);
    else send("set_scale", { scale, may_roll: false });
  }
  return html`<${Card} title="Mode and scale">
    <${Choice} label="Mode" options=${MODES} value=${view.mode}
      onChoose=${(mode) => mode !== view.mode && send("set_mode", { mode })} />
    ${view.scale &&
    html`<${Choice} label="Scale" options=${scalesOf(view.mode)} value=${view.scale} onChoose=${chooseScale} />`}
    ${view.mode !== "overflow" &&
    html`<${Choice} label="Set the dice, with no roll" options=${COUNTS} value=${view.dice}
      onChoose=${(count) => count !== view.dice && send("set_dice", { count })} />`}
    ${asked &&
    html`<${Ask} question="Changing to ${asked} rolls the pool and empties it." yes="Roll and change"
      onYes=${() => send("set_scale", { scale: asked })} onClose=${() => ask(null)} />`}
  <//>`;
}
