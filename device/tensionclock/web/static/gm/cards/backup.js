// The open campaign out to a file, and a campaign in from one.

import { MAX_CAMPAIGN_BYTES } from "../../lib/constants.js";
import { html, useRef, useState } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";

const NO_ANSWER = "The box did not answer. Check your campaigns before you try again.";

/** No time limit: a long campaign takes a small box a while. */
async function call(path, options) {
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(NO_ANSWER)));
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Error(answer?.error?.message ?? `The box answered ${response.status}.`);
}

/** Fetched and not linked, so that a refusal is shown and never saved as if it were a backup. */
async function save(incomplete) {
  const response = await call(`/api/gm/campaign${incomplete ? "?incomplete=true" : ""}`);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''").pop());
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return { message: `Downloaded ${name}.` };
}

async function restore(file) {
  if (file.size > MAX_CAMPAIGN_BYTES) {
    throw new Error(`A campaign file is at most ${MAX_CAMPAIGN_BYTES / 1e6} MB. Choose a backup.`);
  }
  const response = await call("/api/gm/campaigns", { method: "POST", body: file });
  const { name, tables_moved: moved } = await response.json();
  const beside = Object.keys(moved).length ? " Where its tables differ from yours, both are kept." : "";
  return { message: `Imported “${name}”.${beside}`, name };
}

export default function Backup({ view, send }) {
  const [{ busy, message, error, name }, setState] = useState({});
  const picker = useRef();

  async function attempt(doing, work) {
    if (busy) return;
    setState({ busy: true, message: doing });
    setState(await work().catch((failure) => ({ error: failure.message })));
  }

  async function chosen({ target }) {
    const [file] = target.files;
    if (file) await attempt("Checking and importing…", () => restore(file));
    target.value = "";
  }

  return html`<${Card} title="Backup">
    <p class="muted">One file holds this campaign with its undo history, log and tables. An import never replaces anything.</p>
    ${!view.saved && html`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${Button} aria-disabled=${!!busy} onClick=${() => attempt("Packing…", () => save(!view.saved))}>Download backup<//>
      <${Button} aria-disabled=${!!busy} onClick=${() => busy || picker.current.click()}>Import a campaign<//>
    </div>
    <input ref=${picker} type="file" hidden aria-label="Campaign file" onChange=${chosen} />
    <p role="status" class=${error ? "error" : message ? "" : "spoken"}>${error ?? message}</p>
    ${name !== view.campaign && view.campaigns.includes(name) &&
    html`<${Button} class="primary" onClick=${() => send("open_campaign", { name })}>Open it<//>`}
  <//>`;
}

Backup.belongsToTheBox = true;
