// Undo, redo and pause, under the thumb on every tab.

import { html } from "../lib/preact.js";
import { Button, Icon } from "./kit.js";

const UNDO = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const REDO = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";

export const Steps = ({ view, send, skipped }) => html`<div class="steps">
  <p class="skipped" role="status">${skipped && html`Time passed: <b>${skipped}</b>. Undo takes it back.`}</p>
  <${Button} class="undo ${skipped ? "primary" : ""}" disabled=${!view.undo} onClick=${() => send("undo")}>
    <${Icon} path=${UNDO} /><span>Undo <small>${view.undo}</small></span>
  <//>
  <${Button} disabled=${!view.redo} title=${view.redo && `Redo ${view.redo}`} onClick=${() => send("redo")}>
    <${Icon} path=${REDO} />Redo
  <//>
  ${view.mode !== "overflow" &&
  html`<${Button} class="pause ${view.paused ? "primary" : ""}" disabled=${Boolean(view.awaiting)}
    onClick=${() => send(view.paused ? "resume" : "pause")}>${view.paused ? "Resume" : "Pause"}<//>`}
</div>`;
