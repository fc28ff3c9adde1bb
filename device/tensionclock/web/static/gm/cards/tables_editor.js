// One table: its rows and odds, and the buttons that save, copy, export or delete it.

import { post } from "../../lib/api.js";
import { LONGEST_NAME, MAX_LINKED_FROM, STANDARD_FORMULAS } from "../../lib/constants.js";
import { counted } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useEffect, useMemo, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Choice, Confirm, Field } from "../kit.js";
import { changed, toTable } from "./tables_draft.js";
import { useFitting, withDice, withKindChosen } from "./tables_fitting.js";
import { followingName, linkWarnings, linksOf } from "./tables_links.js";
import { PAUSE_MS, Problem, TABLES, Warnings, isEnter, pathOf, titles } from "./tables_parts.js";
import { Rows } from "./tables_rows.js";
import { Sample } from "./tables_sample.js";
import { Conflict, useSaving } from "./tables_saving.js";

const KINDS = [["simple", "Simple"], ["advanced", "Advanced"]];
const WORDS = [["severity", "Severity"], ["rarity", "Rarity"]];

/** The odds do not depend on the wording, so a long table is not sent again for every letter. */
const wordless = (draft) => ({ ...draft, name: "", rows: draft.rows.map((row) => ({ ...row, text: "", headline: "" })) });

/** What the box makes of a draft. It is asked once typing pauses, one question at a time. */
function useExamination({ draft, unfitted }, examined) {
  const shape = useMemo(() => JSON.stringify(wordless(draft)), [draft]);
  const [answer, setAnswer] = useState(examined ? { shape, found: examined } : {});
  const asking = useRef(Promise.resolve());
  useEffect(() => {
    if (shape === answer.shape || unfitted) return;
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
  }, [shape, unfitted]);
  return { ...answer, stale: shape !== answer.shape };
}

function Settings({ draft, edit, update, onEnd }) {
  const dice = useRef();
  const setDice = (formula) => update((now) => withDice(now, formula));
  const chooseKind = (kind) => kind !== draft.kind && update((now) => withKindChosen(now, kind));
  const thenTo = (next) => ({ enterkeyhint: "next", onKeyDown: (event) => isEnter(event) && (event.preventDefault(), next()) });
  return html`<div class="tables-settings">
    <${Field} label="Table name">
      <input maxlength=${LONGEST_NAME} value=${draft.name} onInput=${(e) => edit({ name: e.target.value })}
        onChange=${() => update(followingName)} ...${thenTo(() => dice.current.focus())} />
    <//>
    <div class="row fields">
      <${Field} label="Dice">
        <input ref=${dice} ...${limitsOf("RandomTable", "formula")} autocapitalize="off" spellcheck=${false} value=${draft.formula}
          onFocus=${(e) => e.target.select()} onInput=${(e) => setDice(e.target.value)} ...${thenTo(onEnd)} />
      <//>
      ${STANDARD_FORMULAS.map((formula) => html`<${Button} onClick=${() => setDice(formula)}>${formula}<//>`)}
    </div>
    <${Choice} label="Kind" options=${KINDS} value=${draft.kind} onChoose=${chooseKind} />
    <${Choice} label="Tiers named by" options=${WORDS} value=${draft.tiers}
      onChoose=${(tiers) => edit({ tiers })} />
  </div>`;
}

function savedOrNot({ saved, edited, version }, { busy, behind, problem }) {
  if (busy) return "Working…";
  if (saved && version === "") return "Deleted on another device. Save it to keep it";
  if (edited || !saved) return "Not saved yet";
  if (behind) return problem ? "Out of date. Go back and open it again" : "Working…";
  return "Saved";
}

/** What deleting this table would leave without one. */
function missedBy(view, key) {
  const users = [...Object.values(view.scale_tables), ...Object.values(view.places).map((it) => it.table)];
  const title = titles(view.library);
  const linking = view.library.find((it) => it.table === key).linked_from ?? [];
  const names = linking.map((it, at) => (at === MAX_LINKED_FROM - 1 ? "more" : title.get(it)));
  return [
    users.includes(key) ? " A place or scale still draws from it." : "",
    names.length ? ` Links to it will break in ${new Intl.ListFormat("en-GB").format(names)}.` : "",
  ].join("");
}

export function Editor(props) {
  const { view, workspace, examined, update, onClose } = props;
  const { draft, saved, fixed, edited, page, removed, theirs } = workspace;
  const root = useRef();
  const focus = (selector) => root.current.querySelector(selector)?.focus();
  const badDice = useFitting(props);
  const { found, stale, ...examination } = useExamination(workspace, examined);
  const problem = workspace.unfitted ? badDice : examination.problem;
  const links = useMemo(() => linksOf(view.library, saved, draft.name), [view.library, saved, draft.name]);
  const saving = useSaving(props);
  const listed = view.library.some((it) => it.table === saved);
  const edit = (changes) => update((now) => changed(now, changes));

  function changeRows({ rows, ...rest }) {
    if (rows) edit({ rows });
    update(() => rest);
  }

  const back = edited
    ? html`<${Confirm} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${onClose} />`
    : html`<${Button} onClick=${onClose}>Back<//>`;
  const file = (ending, words) =>
    html`<a class="button" download href=${`${pathOf(saved)}/export.${ending}`}>${words}</a>`;
  const warnings = [...linkWarnings(draft.rows, links), ...(found?.warnings ?? [])];
  const blanks = draft.rows.filter((row) => !row.text.trim()).length;
  const standing = [
    savedOrNot(workspace, saving),
    problem ? "no odds" : warnings.length > 0 && counted(warnings.length, "warning"),
    blanks > 0 && counted(blanks, "blank row"),
  ];
  return html`<div ref=${root}><${Card} title=${draft.name.trim() || "New table"} aside=${back} class=${stale ? "tables-stale" : ""}>
    ${fixed
      ? html`<p class="muted">Built in, and rolled on ${draft.formula}. Copy it to make it your own.</p>`
      : html`<${Settings} draft=${draft} edit=${edit} update=${update} onEnd=${() => focus("textarea")} />`}
    <${Rows} ...${{ draft, fixed, page, removed, links }} onChange=${changeRows} onEnd=${() => focus(".tables-bar > .primary")}
      found=${found?.odds.length === draft.rows.length ? found : null} />
    <${Warnings} warnings=${warnings} />
    <${Sample} current=${props.current} update=${update} />
    ${listed && html`<div class="row even">
      ${!edited && file("csv", "Export CSV")} ${!edited && file("md", "Export Markdown")}
      ${!fixed && html`<${Button} onClick=${saving.copy}>Copy<//>
        <${Confirm} label="Delete" class="danger" onConfirm=${saving.remove}
          question=${`Delete ${draft.name}? Undo cannot bring it back.${missedBy(view, saved)}`} />`}
    </div>`}
    <div class="tables-bar">
      ${theirs && html`<${Conflict} saving=${saving} />`}
      <div class="grow">
        <p role="status">${fixed ? "Built in" : standing.filter(Boolean).join(" · ")}</p>
        <${Problem} text=${saving.problem ?? problem} />
        ${!saving.problem && warnings.length > 0 && html`<small aria-hidden="true">${warnings[0]}</small>`}
      </div>
      ${!theirs &&
      html`<${Button} class="primary" onClick=${fixed ? saving.copy : saving.save}>${fixed ? "Copy" : "Save table"}<//>`}
    </div>
  <//></div>`;
}
