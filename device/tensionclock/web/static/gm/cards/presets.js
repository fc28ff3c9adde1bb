// The timers that start in one tap, on Play and on the box.

import { requestId } from "../../lib/api.js";
import { counted } from "../../lib/counting.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Form, Switch, useCampaignState, useEditing, useFocus, useForm } from "../kit.js";
import { NameAndLength, Named, lengthOf } from "./timer_parts.js";

const ONE = { dice: "die", minutes: "minute", hours: "hour", days: "day", weeks: "week" };
const BLANK = { name: "", amount: 1, unit: "hours", light: false };

function Editor({ item, gone, close, send }) {
  const { values, bind, set } = useForm(item, `preset ${item.preset}`);
  const fields = () => ({ preset: item.preset, name: values.name.trim(), light: values.light, ...lengthOf(values) });
  const remove = async () => (await send("remove_preset", { preset: item.preset })) && close();
  return html`<${Form} aria-label=${item.name ? `Edit the preset ${item.name}` : "New preset"}
    onSubmit=${async () => (await send("save_preset", fields())) && close()}>
    <${NameAndLength} bind=${bind} label="Preset's name" focus=${useFocus()} />
    <${Switch} label="A light" on=${values.light} onChange=${(on) => set("light", on)} />
    <div class="row even">
      ${!gone && html`<${Button} class="danger" onClick=${remove}>Remove<//>`}
      <${Button} onClick=${close}>Cancel<//><${Button} type="submit" class="primary">Save<//>
    </div>
  <//>`;
}

const Preset = ({ item, edit }) => html`<div class="row">
  <p class="grow"><${Named} item=${item} /> <small>${counted(item.amount, ONE[item.unit], item.unit)}</small></p>
  <${Button} aria-label="Edit the preset ${item.name}" onClick=${edit}>Edit<//>
</div>`;

export default function Presets({ view, send }) {
  const presets = Object.entries(view.presets).map(([preset, it]) => ({ preset, ...it }));
  const rows = useEditing(presets, (item) => item.preset, "presets");
  const [fresh, setFresh] = useCampaignState("new preset", null);
  // A key that began with a digit could be a number, which a browser would list first.
  const add = () => setFresh({ ...BLANK, preset: `p${requestId().slice(0, 8)}` });
  return html`<${Card} title="Presets">
    <small>Each starts in one tap on Play. The first heads the box's scene list.</small>
    ${rows.length > 0 &&
    html`<ul class="rows">
      ${rows.map((row) => html`<li key=${row.key}><${row.editing ? Editor : Preset} ...${row} send=${send} /></li>`)}
    </ul>`}
    ${fresh
      ? html`<${Editor} item=${fresh} gone close=${() => setFresh(null)} send=${send} />`
      : html`<${Button} onClick=${add}>Add a preset<//>`}
  <//>`;
}
