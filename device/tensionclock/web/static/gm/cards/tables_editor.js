// One table: its rows and odds, and saving, copying, exporting or deleting it.

import { del, post, put } from "../../lib/api.js";
import { LONGEST_NAME, STANDARD_FORMULAS } from "../../lib/constants.js";
import { counted } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useEffect, useMemo, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Choice, Confirm, Field, toast } from "../kit.js";
import { toTable, withKind } from "./tables_draft.js";
import { Problem, TABLES, Warnings, pathOf, useWork } from "./tables_parts.js";
import { Rows } from "./tables_rows.js";

const PAUSE_MS = 250;
const COPY = " (copy)";
const KINDS = [["simple", "Simple"], ["advanced", "Advanced"]];
const WORDS = [["severity", "Severity"], ["rarity", "Rarity"]];

/** The odds do not depend on the wording, so a long table is not sent again for every letter. */
const wordless = (draft) => ({ ...draft, name: "", rows: draft.rows.map((row) => ({ ...row, text: "" })) });

/** What the box makes of a draft. It is asked once typing pauses, one question at a time. */
function useExamination(draft, examined) {
  const shape = useMemo(() => JSON.stringify(wordless(draft)), [draft]);
  const [answer, setAnswer] = useState(examined ? { shape, found: examined } : {});
  const asking = useRef(Promise.resolve());
  useEffect(() => {
    if (shape === answer.shape) return;
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      try {
        const found = await post(`${TABLES}/odds`, JSON.stringify(toTable(wordless(draft))));
        if (wanted) setAnswer({ shape, found });
      } catch (error) {
        if (wanted) setAnswer({ problem: error.message });
      }
    }
    const timer = setTimeout(() => (asking.current = asking.current.then(ask)), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [shape]);
  return { ...answer, stale: shape !== answer.shape };
}

function Settings({ draft, edit }) {
  const typed = (field) => ({ value: draft[field], onInput: (e) => edit({ [field]: e.target.value }) });
  const chooseKind = (kind) => kind !== draft.kind && edit(withKind(draft, kind));
  return html`<div class="tables-settings">
    <${Field} label="Table name"><input maxlength=${LONGEST_NAME} ...${typed("name")} /><//>
    <div class="row fields">
      <${Field} label="Dice">
        <input ...${limitsOf("RandomTable", "formula")} autocapitalize="off" spellcheck=${false} ...${typed("formula")} />
      <//>
      ${STANDARD_FORMULAS.map((formula) => html`<${Button} onClick=${() => edit({ formula })}>${formula}<//>`)}
    </div>
    <${Choice} label="Kind" options=${KINDS} value=${draft.kind} onChoose=${chooseKind} />
    <${Choice} label="Tiers named by" options=${WORDS} value=${draft.tiers}
      onChoose=${(tiers) => edit({ tiers })} />
  </div>`;
}

export function Editor({ view, workspace, examined, update, onClose }) {
  const { draft, saved, fixed, edited, page, removed } = workspace;
  const { found, problem, stale } = useExamination(draft, examined);
  const work = useWork();
  const listed = view.library.some((it) => it.table === saved);
  const edit = (changes) => update((now) => ({ draft: { ...now.draft, ...changes }, edited: true }));

  function changeRows({ rows, ...rest }) {
    if (rows) edit({ rows });
    update(() => rest);
  }
  const save = () =>
    work.run(async () => {
      if (!draft.name.trim()) throw new Error("Give the table a name, then save it.");
      const table = toTable(draft);
      const { keys } = await (saved
        ? put(pathOf(saved), JSON.stringify(table))
        : post(TABLES, JSON.stringify({ tables: [table] })));
      // Whatever was typed while the box was answering is still unsaved.
      update((now) => ({ saved: keys[0], edited: now.draft !== draft }));
    });
  function copy() {
    edit({ name: [...draft.name].slice(0, LONGEST_NAME - COPY.length).join("") + COPY });
    update(() => ({ saved: null, fixed: false }));
  }
  const remove = () =>
    work.run(async () => {
      await del(pathOf(saved));
      toast(`Deleted ${draft.name}.`);
      onClose();
    });

  const back = edited
    ? html`<${Confirm} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${onClose} />`
    : html`<${Button} onClick=${onClose}>Back<//>`;
  const file = (ending, words) =>
    html`<a class="button" download href=${`${pathOf(saved)}/export.${ending}`}>${words}</a>`;
  const users = [...Object.values(view.scale_tables), ...Object.values(view.places).map((it) => it.table)];
  const used = users.includes(saved) ? " A place or scale still draws from it." : "";
  const warnings = found?.warnings ?? [];
  const blanks = draft.rows.filter((row) => !row.text.trim()).length;
  const standing = [
    work.busy ? "Working…" : edited || !saved ? "Not saved yet" : "Saved",
    problem ? "no odds" : warnings.length > 0 && counted(warnings.length, "warning"),
    blanks > 0 && counted(blanks, "blank row"),
  ];
  return html`<${Card} title=${draft.name.trim() || "New table"} aside=${back} class=${stale ? "tables-stale" : ""}>
    ${fixed
      ? html`<p class="muted">Built in, and rolled on ${draft.formula}. Copy it to make it your own.</p>`
      : html`<${Settings} draft=${draft} edit=${edit} />`}
    <${Rows} ...${{ draft, fixed, page, removed }} onChange=${changeRows}
      found=${found?.odds.length === draft.rows.length ? found : null} />
    <${Warnings} warnings=${warnings} />
    ${listed && html`<div class="row even">
      ${!edited && file("csv", "Export CSV")} ${!edited && file("md", "Export Markdown")}
      ${!fixed && html`<${Button} onClick=${copy}>Copy<//>
        <${Confirm} label="Delete" class="danger" onConfirm=${remove}
          question=${`Delete ${draft.name}? Undo cannot bring it back.${used}`} />`}
    </div>`}
    <div class="tables-bar">
      <div class="grow">
        <p role="status">${fixed ? "Built in" : standing.filter(Boolean).join(" · ")}</p>
        <${Problem} text=${work.problem ?? problem} />
        ${!work.problem && warnings.length > 0 && html`<small aria-hidden="true">${warnings[0]}</small>`}
      </div>
      <${Button} class="primary" onClick=${fixed ? copy : save}>${fixed ? "Copy" : "Save table"}<//>
    </div>
  <//>`;
}
