// Reading a file or a paste, and choosing which of its tables to keep.

import { post } from "../../lib/api.js";
import { LONGEST_NAME, MAX_IMPORT_BYTES } from "../../lib/constants.js";
import { counted } from "../../lib/counting.js";
import { html, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Field, toast } from "../kit.js";
import { MAX_ROWS, tierName } from "./tables_draft.js";
import { Pager, Problem, TABLES, Warnings, useFocusLater, useWork } from "./tables_parts.js";

const MAX_MB = MAX_IMPORT_BYTES / 2 ** 20;
const PAGE = 25;

// The byte-order mark saves the box from guessing the encoding of a short paste.
const asFile = (text) => new Blob(["\uFEFF", text]);

function Found({ table, at, startOpen, onChange }) {
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState(startOpen);
  const totals = ({ low, high, tier }) =>
    table.kind === "simple" ? tierName(table, tier) : low === high ? low : `${low}–${high}`;
  return html`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${at + 1}`} checked=${!table.left}
          onChange=${(e) => onChange({ left: !e.target.checked })} />
      </label>
      <input aria-label=${`Name of table ${at + 1}`} maxlength=${LONGEST_NAME} value=${table.name}
        onInput=${(e) => onChange({ name: e.target.value })} />
    </div>
    <details open=${open} onToggle=${(e) => setOpen(e.target.open)}>
      <summary>${counted(table.rows.length, "row")} on ${table.formula}</summary>
      ${open && html`<div class="stack">
        <${Pager} count=${table.rows.length} size=${PAGE} page=${page} onPage=${setPage} />
        <dl class="tables-preview">
          ${table.rows.slice(page * PAGE, (page + 1) * PAGE).map((row) => html`<dt>${totals(row)}</dt><dd>${row.headline && html`<b>${row.headline}</b><br />`}${row.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`;
}

/** The box gives a twin the key of the table that it matches, and does not add it. */
function report(keys, library) {
  const added = new Set(keys.filter((key) => !library.some((it) => it.table === key))).size;
  const twins = keys.length - added;
  if (!added) return `Nothing was added: you have ${twins === 1 ? "that table" : "those tables"} already.`;
  return `Saved ${counted(added, "table")}.${twins ? ` Left out ${counted(twins, "duplicate")}.` : ""}`;
}

export function Import({ view, workspace: { pasted, reading }, current, update, onClose }) {
  const work = useWork();
  const root = useRef();
  const focus = useFocusLater(root);
  const chosen = reading?.tables.filter((it) => !it.left) ?? [];

  const read = (file) =>
    work.run(async () => {
      if (file.size > MAX_IMPORT_BYTES) throw new Error(`That is over ${MAX_MB} MB. Split it into smaller files.`);
      const found = await post(`${TABLES}/preview?${new URLSearchParams({ name: file.name ?? "" })}`, file);
      update(() => ({ reading: found }));
    });
  async function upload({ target }) {
    if (target.files[0]) await read(target.files[0]);
    // Otherwise the same file, once corrected, could not be chosen again.
    target.value = "";
  }
  const change = (at) => (changes) =>
    update(({ reading: now }) => ({
      reading: { ...now, tables: now.tables.map((it, n) => (n === at ? { ...it, ...changes } : it)) },
    }));
  const save = () =>
    work.run(async () => {
      if (current().closed) return;
      const tables = chosen.map(({ left, ...it }) => ({ ...it, name: it.name.trim() }));
      if (tables.some((it) => !it.name)) throw new Error("Give each table a name, then save.");
      const { keys } = await post(TABLES, JSON.stringify({ tables }));
      update(() => ({ closed: true }));
      toast(report(keys, view.library));
      onClose();
    });
  function back() {
    if (!reading) return onClose();
    focus("textarea");
    update(() => ({ reading: null }));
  }

  const source = () => html`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to ${MAX_MB} MB and ${counted(MAX_ROWS, "row")}.
      You see what was read before anything is saved.
    </p>
    <${Field} label="Upload a file"><input type="file" onChange=${upload} /><//>
    <${Field} label="Or paste a table">
      <textarea rows="8" value=${pasted} onInput=${({ target: { value } }) => update(() => ({ pasted: value }))} />
    <//>`;
  const preview = () => html`
    <${Warnings} warnings=${reading.warnings} />
    <ul class="rows">
      ${reading.tables.map((table, at) => html`<${Found} key=${at} table=${table} at=${at}
        startOpen=${reading.tables.length === 1} onChange=${change(at)} />`)}
    </ul>`;
  const standing = reading && `${counted(reading.tables.length, "table")}, ${counted(reading.warnings.length, "warning")}`;
  return html`<div ref=${root}>
    <${Card} title=${reading ? "Preview" : "Import"} aside=${html`<${Button} onClick=${back}>Back<//>`}>
      <div class="stack">${reading ? preview() : source()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${work.busy ? "Working…" : standing}</p>
          <${Problem} text=${work.problem} />
        </div>
        <${Button} class="primary" disabled=${reading ? chosen.length === 0 : !pasted.trim()}
          onClick=${reading ? save : () => read(asFile(pasted))}>
          ${reading ? `Save ${counted(chosen.length, "table")}` : "Preview"}
        <//>
      </div>
    <//>
  </div>`;
}
