// Real dice: what did they show?

import { Die } from "../../lib/clock.js";
import { dice } from "../../lib/counting.js";
import { html, useState } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";

function EachFace({ count, answer }) {
  const [faces, setFaces] = useState([]);
  const complete = faces.length === count;
  const slots = Array.from({ length: count }, (_, i) => faces[i] ?? null);
  return html`<div class="keypad">
      ${[1, 2, 3, 4, 5, 6].map(
        (face) => html`<button type="button" data-repeats aria-label="Face ${face}" disabled=${complete}
          onClick=${() => setFaces((old) => [...old, face].slice(0, count))}><${Die} face=${face} /></button>`,
      )}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${slots.map((face) => html`<${Die} face=${face} />`)}<span class="spoken">${faces.join(", ")}</span>
      </span>
      <${Button} disabled=${!faces.length} onClick=${() => setFaces(faces.slice(0, -1))}>Back<//>
      <${Button} class="primary" disabled=${!complete} onClick=${() => answer({ faces })}>Done<//>
    </div>`;
}

export function Throw({ awaiting, send }) {
  const [busy, setBusy] = useState(false);
  // One command can ask for several throws, and a double tap must not answer the next.
  async function answer(fields) {
    if (busy) return;
    setBusy(true);
    await send("answer_roll", fields);
    setBusy(false);
  }
  return html`<${Card} class="throw" title="Throw ${dice(awaiting.count)}${awaiting.secret ? " in secret" : ""}"
    aside=${html`<${Button} onClick=${() => send("cancel_roll")}>Call off<//>`}>
    ${awaiting.wants === "faces"
      ? html`<${EachFace} count=${awaiting.count} answer=${answer} />`
      : html`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${() => answer({ any_one: false })}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${() => answer({ any_one: true })}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`;
}
