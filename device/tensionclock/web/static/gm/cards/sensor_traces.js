// Recordings of the weight.

import { del, get } from "../../lib/api.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { Confirm, Switch, toast } from "../kit.js";

const PATH = "/api/gm/traces";

export function Traces({ recording, note, send }) {
  const [list, setList] = useState(null);
  // The console already says when the box is out of reach.
  useEffect(() => void get(PATH).then(setList, () => {}), [recording]);
  const remove = (name) => del(`${PATH}/${name}`).then(setList, (error) => toast(error.message));
  const hint = list && `Up to ${list.most_traces} traces of ${list.most_bytes / 1e6} MB each.`;
  return html`<${Switch} label="Record a trace" hint=${hint} on=${recording} onChange=${(on) => send("record_trace", { on })} />
    ${note && html`<p class="error" role="alert">${note}</p>`}
    ${list?.traces.length > 0 &&
    html`<ul class="rows">
      ${list.traces.map(
        ({ name, size }, index) => html`<li key=${name} class="row">
          <p class="grow">${name}<small>${recording && !index ? "Recording" : `${Math.ceil(size / 1000)} kB`}</small></p>
          <a class="button" href="${PATH}/${name}" download aria-label="Download ${name}">Download</a>
          <${Confirm} label="Delete" aria-label="Delete ${name}" question="Delete ${name} for good?" onConfirm=${() => remove(name)} />
        </li>`,
      )}
    </ul>`}`;
}
