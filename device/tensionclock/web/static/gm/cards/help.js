// The doctor's findings, and a report to attach to a bug.

import { getLarge } from "../../lib/api.js";
import { counted } from "../../lib/counting.js";
import { save } from "../../lib/files.js";
import { html, useState } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";
import { TaskStatus, useTask } from "../task.js";

const LEVELS = { fatal: "Serious", warning: "Warning", note: "Note" };
const NO_ANSWER = "The box did not answer. Check that it is running.";

/** The doctor puts commands between backticks. */
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

const Finding = ({ level, message, remedy }) =>
  html`<li class="finding ${level}">
    <strong>${LEVELS[level]}</strong>
    <p>${withCode(message)}</p>
    <p class="muted">${withCode(remedy)}</p>
  </li>`;

function Findings({ findings }) {
  const passed = findings.filter((it) => it.level === "ok");
  const others = findings.filter((it) => it.level !== "ok");
  return html`<ul class="findings">${others.map((it) => html`<${Finding} ...${it} />`)}</ul>
    <details class="passed">
      <summary>${counted(passed.length, "check")} passed</summary>
      <dl>${passed.map((it) => html`<dt>${it.check}</dt><dd>${withCode(it.message)}</dd>`)}</dl>
    </details>`;
}

export default function Help() {
  const [task, attempt] = useTask();
  const [findings, setFindings] = useState(null);

  async function check() {
    setFindings(null);
    const { findings } = await getLarge("/api/gm/doctor");
    setFindings(findings);
    const problems = findings.filter(({ level }) => level === "fatal" || level === "warning").length;
    return { message: problems ? `Found ${counted(problems, "problem")}.` : "Found nothing wrong." };
  }

  const report = () => save("/api/gm/report", NO_ANSWER);

  return html`<${Card} title="Help">
    <p class="muted">
      Checking is safe during a game. A report holds nothing from your game, and no passwords or network names.
    </p>
    <div class="row even">
      <${Button} aria-disabled=${task.busy} onClick=${() => attempt("Checking…", check)}>Check the box<//>
      <${Button} aria-disabled=${task.busy} onClick=${() => attempt("Writing the report…", report)}>Download a bug report<//>
    </div>
    <${TaskStatus} task=${task} format=${withCode} />
    ${findings && html`<${Findings} findings=${findings} />`}
  <//>`;
}

Help.belongsToTheBox = true;
