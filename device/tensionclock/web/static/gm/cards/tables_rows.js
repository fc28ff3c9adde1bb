// A table's rows, a page at a time, each with its odds and tier.

import { limitsOf } from "../../lib/limits.js";
import { html, useRef, useState } from "../../lib/preact.js";
import { Switch } from "../kit.js";
import { MAX_ROWS, TIERS, nextRow, tierName } from "./tables_draft.js";
import { Entry } from "./tables_entry.js";
import { Pager, useFocusLater } from "./tables_parts.js";

const PAGE = 25;
const pageOf = (at) => Math.floor(at / PAGE);

function percent(chance) {
  if (chance === 0) return "never";
  if (chance < 0.01) return "<0.01%";
  return `${chance.toFixed(chance < 1 ? 2 : 1)}%`;
}

function Row({ draft, at, found, fixed, headlines, entry, onChange, onTotals, onRemove }) {
  const row = draft.rows[at];
  const named = (part) => `Row ${at + 1} ${part}`;
  const typed = (field) => (event) => onChange({ ...row, [field]: event.target.value });
  const simple = draft.kind === "simple";
  const tier = found?.tiers[at];
  const totals = () => {
    if (fixed) return html`<b>${simple ? tierName(draft, row.tier) : row.low}${row.high && `–${row.high}`}</b>`;
    if (simple) {
      return html`<select aria-label=${named("tier")} value=${row.tier} onChange=${typed("tier")}>
        ${TIERS.map((it) => html`<option value=${it}>${tierName(draft, it)}</option>`)}
      </select>`;
    }
    // A row moved by hand takes its tier from its new total.
    const moved = (event) => onTotals({ ...row, low: event.target.value, tier: null });
    return html`<input type="number" aria-label=${named("from")} value=${row.low} onInput=${moved} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${named("to")} value=${row.high} placeholder=${row.low}
        onInput=${(event) => onTotals({ ...row, high: event.target.value })} />`;
  };
  return html`<li data-row=${at}>
    <div class="tables-totals">${totals()}</div>
    <p class="tables-odds" data-tier=${TIERS.find((it) => tierName(draft, it) === tier)}>
      ${found && html`<span>${percent(found.odds[at])}</span> <small>${!simple && tier}</small>`}
    </p>
    ${fixed
      ? html`<p class="tables-text">${row.headline && html`<b>${row.headline}</b>`}${row.text}</p>`
      : html`<div class="tables-text">
            ${headlines &&
            html`<input ...${limitsOf("Row", "headline")} aria-label=${named("headline")} placeholder="Headline, or its opening words"
              value=${row.headline ?? ""} onInput=${typed("headline")} />`}
            <${Entry} number=${at + 1} text=${row.text} onText=${(text) => onChange({ ...row, text })} ...${entry} />
          </div>
          <button type="button" class="button" aria-label=${`Remove row ${at + 1}`}
            disabled=${draft.rows.length === 1} onClick=${onRemove}>✕</button>`}
  </li>`;
}

/** `onChange` takes any of `rows`, `page` and `removed`, or ends `follows`. Enter in the last row calls `onEnd`. */
export function Rows({ draft, found, fixed, page = 0, removed, links, onChange, onEnd }) {
  const root = useRef();
  const focus = useFocusLater(root);
  const { rows } = draft;
  // A table with no headlines is written without stopping at a field for each.
  const [headlines, showHeadlines] = useState(() => rows.some((row) => row.headline));
  const spliced = (at, drop, ...added) => [...rows.slice(0, at), ...added, ...rows.slice(at + drop)];
  const insert = (at, row) => {
    focus(`[data-row="${at}"] textarea`);
    onChange({ rows: spliced(at, 0, row), page: pageOf(at), removed: null });
  };
  const remove = (at) => {
    focus(".tables-restore");
    const last = pageOf(rows.length - 2);
    onChange({ rows: spliced(at, 1), page: Math.min(page, last), removed: { at, row: rows[at] } });
  };
  const goTo = (at) => {
    focus(`[data-row="${at}"] textarea`);
    onChange({ page: pageOf(at) });
  };
  const first = page * PAGE;
  const [visited, visit] = useState(0);
  const inHand = pageOf(visited) === page && visited < rows.length ? visited : first;
  const pager = (onPage) => html`<${Pager} count=${rows.length} size=${PAGE} page=${page} onPage=${onPage} />`;
  const items = rows.slice(first, first + PAGE).map((_, n) => {
    const at = first + n;
    const onNext = at + 1 < rows.length ? () => goTo(at + 1) : onEnd;
    const entry = { links, inHand: at === inHand, onFocus: () => visit(at), onNext };
    return html`<${Row} key=${at} ...${{ draft, at, found, fixed, headlines, entry }} onRemove=${() => remove(at)}
      onTotals=${(row) => onChange({ rows: spliced(at, 1, row), follows: null, unfitted: false })}
      onChange=${(row) => onChange({ rows: spliced(at, 1, row) })} />`;
  });
  if (removed && !fixed) {
    const place = Math.max(0, Math.min(removed.at - first, items.length));
    items.splice(place, 0, html`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${() => insert(removed.at, removed.row)}>Put the removed row back</button></li>`);
  }
  return html`<div class="stack" ref=${root}>
    ${!fixed &&
    html`<${Switch} label="Show headlines" hint="A few words for each row, to read at a glance" on=${headlines} onChange=${showHeadlines} />
      <small>Dice such as <b>2d4</b> are rolled, and <b>[[Name]]</b> draws from that table. Enter goes to the next row.</small>`}
    ${pager((to) => onChange({ page: to }))}
    <ol class="tables-rows ${fixed ? "fixed" : ""}" aria-label="Rows">${items}</ol>
    ${pager((to) => {
      focus(".tables-pager select");
      onChange({ page: to });
    })}
    ${!fixed && html`<button type="button" class="button" disabled=${rows.length >= MAX_ROWS}
      onClick=${() => insert(rows.length, nextRow(draft))}>Add a row</button>`}
  </div>`;
}
