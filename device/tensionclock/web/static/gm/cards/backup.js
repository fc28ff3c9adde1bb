// The open campaign, or the library of tables, out to a file and in from one.

import { MAX_CAMPAIGN_BYTES, MAX_LIBRARY_BYTES } from "../../lib/constants.js";
import { counted } from "../../lib/counting.js";
import { save, transfer } from "../../lib/files.js";
import { html, useRef } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";
import { TaskStatus, useTask } from "../task.js";

const LIBRARY = "/api/gm/library";
const NO_ANSWER = "The box did not answer. Check your campaigns and tables before you try again.";

async function upload(path, file, most) {
  if (file.size > most) throw new Error(`A backup is at most ${most / 1e6} MB. Choose another file.`);
  return (await transfer(path, NO_ANSWER, { method: "POST", body: file })).json();
}

const bothKept = (moved) => (Object.keys(moved).length ? " Where its tables differ from yours, both are kept." : "");

async function importCampaign(file) {
  const { name, tables_moved: moved } = await upload("/api/gm/campaigns", file, MAX_CAMPAIGN_BYTES);
  return { message: `Imported “${name}”.${bothKept(moved)}`, name };
}

async function restoreTables(file) {
  const { added, moved, already_here: here } = await upload(LIBRARY, file, MAX_LIBRARY_BYTES);
  const restored = added.length ? `Restored ${counted(added.length, "table")}.` : "Nothing was added.";
  return { message: `${restored}${here ? ` The box had ${counted(here, "table")} already.` : ""}${bothKept(moved)}` };
}

/** A button that asks for a file. */
function Upload({ label, busy, onFile, children }) {
  const picker = useRef();
  async function chosen({ target }) {
    if (target.files[0]) await onFile(target.files[0]);
    target.value = "";
  }
  return html`<${Button} aria-disabled=${busy} onClick=${() => busy || picker.current.click()}>${children}<//>
    <input ref=${picker} type="file" hidden aria-label=${label} onChange=${chosen} />`;
}

export default function Backup({ view, send }) {
  const [task, attempt] = useTask();
  const { busy, name } = task;
  const own = view.library.filter((it) => !it.built_in).length;

  const download = (path) => () => attempt("Packing…", () => save(path, NO_ANSWER));
  const check = (restore) => (file) => attempt("Checking and importing…", () => restore(file));

  return html`<${Card} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!view.saved && html`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${Button} aria-disabled=${busy}
        onClick=${download(`/api/gm/campaign${view.saved ? "" : "?incomplete=true"}`)}>Download backup<//>
      <${Upload} label="Campaign file" busy=${busy} onFile=${check(importCampaign)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${own ? `You have ${counted(own, "table")} of your own. A second file holds every one, used or not.` : "You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${Button} aria-disabled=${busy} disabled=${!own} onClick=${download(LIBRARY)}>Download all tables<//>
      <${Upload} label="Backup of tables" busy=${busy} onFile=${check(restoreTables)}>Restore tables<//>
    </div>
    <${TaskStatus} task=${task} />
    ${name !== view.campaign && view.campaigns.includes(name) &&
    html`<${Button} class="primary" onClick=${() => send("open_campaign", { name })}>Open it<//>`}
  <//>`;
}

Backup.belongsToTheBox = true;
