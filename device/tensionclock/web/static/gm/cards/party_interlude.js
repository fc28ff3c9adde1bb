// Interludes, and the artefacts that they recharge.

import { theParty } from "../../lib/characters.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Confirm, Field, toast } from "../kit.js";
import { Act, Entry, Fold, newKey, number, text, tick } from "./economy.js";

export function NewInterlude({ view: { party }, send }) {
  const bars = party.bars.filter((it) => !it.full);
  function take({ safe, coin, earn_back, extra, ...ticked }) {
    const activities = [...party.activities.filter((it) => ticked[`do ${it}`]), ...(extra ? [extra] : [])];
    if (!activities.length) return void toast("Tick at least one activity.");
    const advance = bars.map((it) => it.bar).filter((bar) => ticked[`bar ${bar}`]);
    return send("take_interlude", { safe, coin, earn_back, activities, advance });
  }
  return html`<${Fold} title="Interlude">
    <${Entry} submit="Take it for 1" onSave=${take} fields=${[
      tick("safe", "There is shelter for several hours", true),
      tick("coin", "Coin buys more activities"),
      ...bars.map((it) => tick(`bar ${it.bar}`, `${it.name} advances`)),
      bars.some((it) => it.side === "antagonist") && tick("earn_back", "An antagonist's advance earns the point back"),
      ...party.activities.map((it) => tick(`do ${it}`, `On offer: ${it}`, true)),
      text("extra", "Also on offer, this once", "", { required: false }),
    ]} />
  <//>`;
}

export function Interlude({ view, send }) {
  const { activities, coin, picks } = view.party.interlude;
  function picker(label, value, fields) {
    function pick({ target }) {
      send("pick_activity", { ...fields, activity: target.value });
      // It shows what the box holds, so it moves only once the box has agreed.
      target.value = value;
    }
    return html`<${Field} label=${label}>
      <select value=${value} onChange=${pick}>
        <option value="" disabled>Choose</option>
        ${activities.map((it) => html`<option value=${it}>${it}</option>`)}
      </select>
    <//>`;
  }
  return html`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${theParty(view).map(({ character, name }) => {
      const { activity, for_coin = [] } = picks[character] ?? {};
      return html`<div key=${character} class="row fields">
          ${picker(`${name}'s activity`, activity ?? "", { character })}
          ${coin && activity && picker(`${name} buys another`, "", { character, coin: true })}
        </div>
        ${for_coin.length > 0 && html`<small>For coin: ${for_coin.join(", ")}</small>`}`;
    })}
    <${Button} onClick=${() => send("end_interlude")}>End the interlude<//>
  </div>`;
}

export const Artefacts = ({ view, send }) =>
  view.party.artefacts.map(
    ({ artefact, name, charges, most }) => html`<div key=${artefact} class="row">
      <h3 class="grow">${name}<small>Charges: ${charges} of ${most}</small></h3>
      <${Act} of=${name} label="Use a charge" disabled=${!charges} onClick=${() => send("use_artefact", { artefact })} />
    </div>`,
  );

export const ArtefactSetup = ({ view: { party: { artefacts } }, send }) => html`<${Fold} title="Artefacts">
  <${Entry} submit="Add the artefact"
    onSave=${(fields) => send("add_artefact", { artefact: newKey(), ...fields })}
    fields=${[
      text("name", "Artefact's name"),
      number("most", "Most charges", 3, limitsOf("add_artefact", "most")),
      number("charges", "Charges now", "", limitsOf("add_artefact", "charges"), { required: false, placeholder: "Full" }),
    ]} />
  ${artefacts.map(
    ({ artefact, name }) => html`<${Confirm} key=${artefact} label="Remove ${name}" class="danger"
      question="Stop tracking ${name}?" yes="Remove it" onConfirm=${() => send("remove_artefact", { artefact })} />`,
  )}
<//>`;
