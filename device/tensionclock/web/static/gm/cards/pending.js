// The Complications that wait for the GM, and the last ones revealed and dismissed.

import { Faces } from "../../lib/clock.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Field, Form, useCampaignState, useEditing, useFocus, useForm } from "../kit.js";
import { ownHeadline } from "./headline.js";
import { TablePicker } from "./tables_picker.js";
import { Told } from "./told.js";

const PAGE = 20;

const gist = ({ headline, cause, when }) => headline || `${cause}, ${when}`;

const origin = ({ roll, cause, when }) => JSON.stringify([roll.faces, cause, when]);

/**
 * Whether this is still the hit that the edit began on. After an undo, the next hit gets the same
 * id. So one that has been out of sight must come back as it was last seen.
 */
function useSameHit(item, gone) {
  const [seen] = useCampaignState(`Complication ${item.id}, last seen`, { item });
  const same = useRef(false);
  same.current = !gone && origin(item) === origin(seen.item) && (same.current || item.text === seen.item.text);
  if (same.current) seen.item = item;
  return same.current;
}

function Editor({ item, gone, close, send }) {
  const same = useSameHit(item, gone);
  const { values, bind } = useForm({ text: item.text, headline: ownHeadline(item) }, `Complication ${item.id}`);
  const save = async () => (await send("edit_complication", { id: item.id, ...values })) && close();
  return html`<${Form} onSubmit=${save}>
    <${Field} label="Headline">
      <input placeholder="The opening words" ...${limitsOf("edit_complication", "headline")} ...${bind("headline")} />
    <//>
    <${Field} label="What goes wrong">
      <textarea ref=${useFocus()} rows="4" ...${limitsOf("edit_complication", "text")} ...${bind("text")} />
    <//>
    ${gone && html`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!gone && !same &&
    html`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${Button} onClick=${close}>Cancel<//>
      <${Button} type="submit" class="primary" disabled=${!same}>Save<//>
    </div>
  <//>`;
}

function Merge({ item, others, send }) {
  const [chosen, choose] = useState(null);
  const other = others.find(({ id }) => id === chosen) ?? others[0];
  return html`<div class="row fields">
    <${Field} label="Merge with">
      <select value=${other.id} onChange=${(event) => choose(Number(event.target.value))}>
        ${others.map((it) => html`<option value=${it.id}>${gist(it)}</option>`)}
      </select>
    <//>
    <${Button} onClick=${() => send("merge_complications", { id: item.id, other: other.id })}>Merge<//>
  </div>`;
}

function Choices({ item, edit, view, send }) {
  const [more, setMore] = useState(false);
  const [table, setTable] = useState(null);
  const { id } = item;
  const others = view.pending.filter((other) => other.id !== id);
  return html`<div class="row even">
      <${Button} class="primary" onClick=${() => send("reveal", { id })}>Reveal<//>
      <${Button} disabled=${!item.text} onClick=${() => send("reveal", { id, with_text: true })}>Reveal with text<//>
      <${Button} aria-expanded=${more} onClick=${() => setMore(!more)}>${more ? "Less" : "Change"}<//>
    </div>
    ${more &&
    html`<div class="row even">
        <${Button} onClick=${edit}>Edit<//>
        <${Button} class="danger" onClick=${() => send("dismiss", { id })}>Dismiss<//>
      </div>
      <${TablePicker} library=${view.library} label="Table to draw again from" none="The table in use" chosen=${table}
        onChoose=${setTable} action="Draw again" onAction=${(key) => send("draw_again", { id, table: key })} />
      ${others.length > 0 && html`<${Merge} item=${item} others=${others} send=${send} />`}
      <p class="row"><${Faces} roll=${item.roll} /><small>${item.source && `Drew ${item.source}`}</small></p>`}`;
}

const Cause = ({ item }) =>
  html`<p class="cause">${item.tier && html`<b class="tier">${item.tier}</b> `}<small>${item.cause} · ${item.when}</small></p>`;

const Revealed = ({ item }) => html`<div class="revealed" role="group" aria-label="Last revealed">
  <small>Last revealed</small>
  <${Told} item=${item} blank="It had no text." />
</div>`;

const Dismissed = ({ item, send }) => html`<div class="row fields dismissed">
  <small class="grow">Dismissed: ${gist(item)}</small>
  <${Button} onClick=${() => send("bring_back")}>Bring back<//>
</div>`;

function Complication(props) {
  const { item, editing } = props;
  return html`<li class="complication stack ${item.overdue ? "overdue" : ""}">
    ${!editing && html`<${Told} item=${item} blank="Nothing drawn. Make one up." />`}
    <${Cause} item=${item} />
    ${item.overdue && html`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${editing ? Editor : Choices} ...${props} />
  </li>`;
}

export default function Pending({ view, send }) {
  const rows = useEditing(view.pending, (item) => item.id, "Complications");
  const [most, setMost] = useState(PAGE);
  const count = view.pending.length;
  const revealed = view.last_revealed && html`<${Revealed} item=${view.last_revealed} />`;
  // It comes first while it is being told, which is until the next roll.
  const telling = view.kept_news.some(({ news }) => news.kind === "reveal");
  return html`<${Card} class="pending" title="Complications"
    aside=${html`<span role="status">${count > 0 && html`<b class="badge">${count} pending</b>`}</span>`}>
    ${telling && revealed}
    ${rows.length === 0
      ? html`<p class="muted">None pending.${!revealed && " When a roll shows a 1, it waits here until you reveal it."}</p>`
      : html`<ul class="rows">
          ${rows
            .filter((row, i) => i < most || row.editing)
            .map((row) => html`<${Complication} ...${row} view=${view} send=${send} />`)}
        </ul>`}
    ${count > most && html`<${Button} onClick=${() => setMost(most + PAGE)}>Show more<//>`}
    ${view.dismissed && html`<${Dismissed} item=${view.dismissed} send=${send} />`}
    ${!telling && revealed}
  <//>`;
}
