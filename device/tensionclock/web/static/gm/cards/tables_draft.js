// A table while it is being edited: totals are held as they were typed.

import { BANDS, STANDARD_FORMULAS, TIER_NAMES } from "../../lib/constants.js";
import { limitsOf } from "../../lib/limits.js";

const TOTAL = limitsOf("Row", "low");

export const MAX_ROWS = limitsOf("RandomTable", "rows").max;
export const TIERS = Object.keys(BANDS);

export const tierName = (table, tier) => TIER_NAMES[table.tiers][tier] ?? "";
const isTotal = (typed) => /^-?\d+$/.test(typed) && typed >= TOTAL.min && typed <= TOTAL.max;
const tierOf = (total) => TIERS.find((tier) => BANDS[tier].includes(Number(total)));
const blankRow = (low, tier = null) => ({ text: "", headline: "", low: String(low), high: "", tier });

export function blank(kind) {
  const rows =
    kind === "simple"
      ? TIERS.map((tier) => blankRow("", tier))
      : Object.values(BANDS).flat().sort((a, b) => a - b).map((total) => blankRow(total));
  return { name: "", formula: STANDARD_FORMULAS[0], kind, tiers: "severity", rows };
}

export function toDraft(table) {
  const typed = ({ text, headline, low, high, tier }) =>
    table.kind === "simple"
      ? { text, headline, tier, low: "", high: "" }
      : { text, headline, tier: null, low: String(low), high: high === low ? "" : String(high) };
  return { ...table, rows: table.rows.map(typed) };
}

export const isWritten = (row) => Boolean(row.text || row.headline);

/** The workspace after a change that the GM has made to its draft. */
export const changed = ({ draft, edits = 0 }, changes) => ({ draft: { ...draft, ...changes }, edited: true, edits: edits + 1 });

/** Throws, naming the row, if a total is not a whole number. */
export function toTable(draft) {
  const rows = draft.rows.map(({ text, headline, low, high, tier }, at) => {
    if (draft.kind === "simple") return { text, headline, tier };
    const totals = [low, high || low];
    if (!totals.every(isTotal)) {
      throw new Error(`Row ${at + 1} needs a whole number, up to a million, as its total.`);
    }
    return { text, headline, low: Number(totals[0]), high: Number(totals[1]) };
  });
  return { ...draft, name: draft.name.trim() || "Unnamed table", rows };
}

/** Rows keep both their totals and their tier, so that changing back loses nothing. */
export function withKind(draft, kind) {
  if (kind === "simple") {
    const rows = draft.rows.map((row) => ({ ...row, tier: row.tier ?? tierOf(row.low) ?? TIERS[0] }));
    return { ...draft, kind, rows };
  }
  const dealt = Object.fromEntries(TIERS.map((tier) => [tier, 0]));
  const deal = (tier) => String(BANDS[tier][dealt[tier]++ % BANDS[tier].length]);
  return { ...draft, kind, rows: draft.rows.map((row) => ({ ...row, low: row.low || deal(row.tier) })) };
}

export function nextRow({ kind, rows }) {
  const last = rows.at(-1);
  return kind === "simple" ? blankRow("", last.tier) : blankRow(Number(last.high || last.low) + 1);
}
