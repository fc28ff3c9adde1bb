// The party's plots and the antagonists' bars.

import { Boxes } from "../../lib/counters.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useState } from "../../lib/preact.js";
import { Confirm, Field } from "../kit.js";
import { Act, Entry, Fold, Rolled, newKey, number, oneOf, text, tick, upTo, useLatestRoll } from "./economy.js";

const SIDES = { party: "The party's plot", antagonist: "An antagonist's bar" };
const HIDE = "Hide its size from players";

function Bar({ it, tension, send }) {
  const { bar, name } = it;
  const [dice, setDice] = useState(1);
  const notes = [SIDES[it.side], it.full ? "complete" : it.size_hidden && "size hidden"];
  return html`<li class="stack" aria-label=${name}>
    <h3>${name}<small>${notes.filter(Boolean).join(" · ")}</small></h3>
    <${Boxes} marked=${it.marked} size=${it.size} label=${name} />
    ${!it.full &&
    html`<div class="row even">
      <${Act} of=${name} label="Mark" onClick=${() => send("mark_bar", { bar, boxes: 1 })} />
      <${Act} of=${name} label="Fortune" onClick=${() => send("roll_fortune", { bar, dice })} />
      ${it.side === "party" &&
      html`<${Act} of=${name} label="Push for 1" class="spend" disabled=${!tension}
        onClick=${() => send("push_plot", { bar, dice })} />`}
    </div>`}
    <${Fold} title="More for ${name}${dice === 1 ? "" : ` (rolls ${dice} dice)`}">
      <${Field} label="Fortune dice">
        <select value=${dice} onInput=${({ target }) => setDice(Number(target.value))}>
          ${[0, ...upTo(limitsOf("roll_fortune", "dice").max)].map((count) => html`<option value=${count}>${count}</option>`)}
        </select>
      <//>
      <${Entry} of=${bar} submit="Save the bar" onSave=${(_, changed) => send("edit_bar", { bar, ...changed })} fields=${[
        text("name", "Name", name),
        number("marked", "Marked", it.marked, limitsOf("edit_bar", "marked")),
        number("size", "Boxes", it.size, limitsOf("edit_bar", "size")),
        tick("size_hidden", HIDE, it.size_hidden),
      ]}>
        <${Confirm} label="Put away" class="danger" question="Put ${name} away?" yes="Put it away"
          onConfirm=${() => send("remove_bar", { bar })} />
      <//>
    <//>
  </li>`;
}

export function Bars({ view, send }) {
  const { bars, tension } = view.party;
  const [latest] = useLatestRoll(view, "fortune");
  return html`<ul class="rows">
      ${bars.map((it) => html`<${Bar} key=${it.bar} it=${it} tension=${tension} send=${send} />`)}
    </ul>
    <${Rolled} latest=${latest} />`;
}

export const NewBar = ({ send }) => html`<${Fold} title="New plot or antagonist's bar">
  <${Entry} submit="Add the bar"
    onSave=${(fields) => send("add_bar", { bar: newKey(), ...fields })}
    fields=${[
      text("name", "Bar's name"),
      oneOf("side", "Whose", [["party", "The party's"], ["antagonist", "An antagonist's"]]),
      number("size", "Boxes", 6, limitsOf("add_bar", "size")),
      tick("size_hidden", HIDE),
    ]} />
<//>`;
