// Reading a file or a paste, and choosing which of its tables to keep.

import { post } from "../../lib/api.js";
import { IMPORT_CHOICES, LONGEST_NAME, MAX_IMPORT_BYTES } from "../../lib/constants.js";
import { counted } from "../../lib/counting.js";
import { html, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Field, Switch, toast } from "../kit.js";
import { MAX_ROWS, tierName } from "./tables_draft.js";
import { Pager, Problem, TABLES, Warnings, useFocusLater, useWork } from "./tables_parts.js";

const MAX_MB = MAX_IMPORT_BYTES / 2 ** 20;
const PAGE = 25;

// The byte-order mark saves the box from guessing the encoding of a short paste.
const asFile = (text) => new Blob(["\uFEFF", text]);

// Too big to keep through a reload, unlike the preview that was made from it.
let upload = null;

const spelled = (name) => name.replace(/[[\]\s]+/g, " ").trim();

/** The file's links go by the names that it gave its tables, and must follow them to their new ones. */
function renamed(tables) {
  const names = new Map([...tables].reverse().map((it) => [spelled(it.name).toLowerCase(), it.typed?.trim()]));
  const follow = (link, name) => {
    const now = names.get(spelled(name).toLowerCase());
    return now ? `[[${spelled(now)}]]` : link;
  };
  return tables.map(({ typed, ...table }) => ({
    ...table,
    name: (typed ?? table.name).trim(),
    rows: table.rows.map((row) => ({ ...row, text: row.text.replace(/\[\[([^[\]\n]+)\]\]/g, follow) })),
  }));
}

function LeftOut({ lines }) {
  const [wanted, setPage] = useState(0);
  if (!lines.length) return null;
  const page = wanted * PAGE < lines.length ? wanted : 0;
  const place = ({ line, part }) => (part ? (line ? `${part}, row ${line}` : part) : `Line ${line}`);
  return html`<details>
    <summary>${counted(lines.length, "line")} left out</summary>
    <div class="stack">
      <${Pager} count=${lines.length} size=${PAGE} page=${page} onPage=${setPage} />
      <ul class="rows" aria-label="Left out">
        ${lines.slice(page * PAGE, (page + 1) * PAGE).map((it) => html`<li>
          <div><small class="muted">${place(it)}: ${it.why}</small></div>
          ${it.text}
        </li>`)}
      </ul>
    </div>
  </details>`;
}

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
      <input aria-label=${`Name of table ${at + 1}`} maxlength=${LONGEST_NAME} value=${table.typed ?? table.name}
        onInput=${(e) => onChange({ typed: e.target.value })} />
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

  const read = (file, choice) =>
    work.run(async () => {
      if (file.size > MAX_IMPORT_BYTES) throw new Error(`That is over ${MAX_MB} MB. Split it into smaller files.`);
      // Only now, since another switch may have been tapped just before.
      const settled = choice ? { ...current().reading?.settled, ...choice } : {};
      const query = new URLSearchParams({ name: file.name ?? "", ...settled });
      const found = await post(`${TABLES}/preview?${query}`, file);
      upload = file.name ? file : null;
      // What the GM did to a table that is still there is kept.
      const before = current().reading?.tables ?? [];
      const kept = (table, at) => {
        const { typed, left } = before[at]?.name === table.name ? before[at] : {};
        return { ...table, typed, left };
      };
      const tables = found.tables.map(kept);
      update(() => ({ reading: { ...found, tables, settled, uploaded: Boolean(file.name) } }));
    });
  function settle(choice, on) {
    if (reading.uploaded && !upload) return work.run(() => Promise.reject(new Error("Go back and choose the file again.")));
    return read(reading.uploaded ? upload : asFile(pasted), { [choice]: on });
  }
  async function choose({ target }) {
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
      if (current().closed || !current().reading) return;
      const all = renamed(current().reading.tables);
      const tables = all.filter((it) => !it.left).map(({ left, ...it }) => it);
      if (tables.some((it) => !it.name)) throw new Error("Give each table a name, then save.");
      const { keys } = await post(TABLES, JSON.stringify({ tables }));
      update(() => ({ closed: true }));
      toast(report(keys, view.library));
      onClose();
    });
  function back() {
    if (!reading) return onClose();
    work.run(() => {
      focus("textarea");
      update(() => ({ reading: null }));
    });
  }

  const source = () => html`
    <p class="muted">
      A spreadsheet (.xlsx, .ods or CSV), Markdown or Obsidian notes, Foundry VTT, Roll20, 5etools, Perchance,
      or a list copied from a book, up to ${MAX_MB} MB and ${counted(MAX_ROWS, "row")}.
      You see what was read before anything is saved.
    </p>
    <${Field} label="Upload a file"><input type="file" onChange=${choose} /><//>
    <${Field} label="Or paste a table">
      <textarea rows="8" value=${pasted} onInput=${({ target: { value } }) => update(() => ({ pasted: value }))} />
    <//>`;
  const preview = () => html`
    ${Object.entries(IMPORT_CHOICES).map(([choice, label]) => choice in (reading.choices ?? {}) &&
      html`<${Switch} key=${choice} label=${label} on=${reading.choices[choice]} onChange=${(on) => settle(choice, on)} />`)}
    <${Warnings} warnings=${reading.warnings} />
    <${LeftOut} lines=${reading.left_out ?? []} />
    <ul class="rows">
      ${reading.tables.map((table, at) => html`<${Found} key=${`${at} ${reading.tables.length} ${table.rows.length}`} table=${table} at=${at}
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
