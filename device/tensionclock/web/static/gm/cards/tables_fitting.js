// A new table's rows follow its dice, until the GM writes in them.
// The workspace's `follows` is the kind that the GM asked for, and null once a total has been typed.
// `unfitted` holds from a change of dice until the box has said which rows they need.

import { post } from "../../lib/api.js";
import { STANDARD_FORMULAS } from "../../lib/constants.js";
import { useEffect, useState } from "../../lib/preact.js";
import { blank, changed, isWritten, nextRow, toDraft, withKind } from "./tables_draft.js";
import { PAUSE_MS, TABLES } from "./tables_parts.js";

const isFresh = ({ follows, draft }) => Boolean(follows) && !draft.rows.some(isWritten);

export const withDice = (workspace, formula) =>
  ({ ...changed(workspace, { formula }), unfitted: workspace.unfitted || isFresh(workspace) });

export function withKindChosen(workspace, kind) {
  const { draft, follows } = workspace;
  if (!isFresh(workspace)) return { ...changed(workspace, withKind(draft, kind)), follows: follows && kind, unfitted: false };
  const { formula, rows } = blank(kind);
  const dice = kind === "simple" && !STANDARD_FORMULAS.includes(draft.formula) ? formula : draft.formula;
  return { ...changed(workspace, { kind, rows, formula: dice }), follows: kind, unfitted: kind !== "simple", page: 0 };
}

/** Whatever was written while the box was answering keeps its place, even beyond the dice. */
function fitted({ draft, follows }, table) {
  const simple = follows === "simple" && STANDARD_FORMULAS.includes(table.formula);
  if (simple && draft.kind === "simple") return draft;
  const { kind, rows } = simple ? blank("simple") : toDraft(table);
  const room = rows.length;
  for (const [at, row] of draft.rows.entries()) {
    if (!isWritten(row)) continue;
    const { text, headline } = row;
    if (at < room) rows[at] = { ...rows[at], text, headline };
    else rows.push({ ...nextRow({ kind, rows }), text, headline });
  }
  return { ...draft, kind, rows };
}

/** Throws if the dice cannot be read. */
export async function fitRows({ current, update }) {
  const { unfitted, draft: { formula } } = current();
  if (!unfitted) return;
  const table = await post(`${TABLES}/blank`, JSON.stringify({ formula }));
  const isWanted = (now) => now.unfitted && now.draft.formula === formula;
  update((now) => isWanted(now) && { draft: fitted(now, table), unfitted: false, page: 0, removed: null });
}

/** Fits the rows once typing pauses. It gives what is wrong with the dice, if anything. */
export function useFitting(props) {
  const { unfitted, draft: { formula } } = props.workspace;
  const [failed, setFailed] = useState();
  useEffect(() => {
    const fit = () => fitRows(props).then(() => setFailed(), ({ message }) => setFailed({ formula, message }));
    const timer = unfitted && setTimeout(fit, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [unfitted, formula]);
  return failed?.formula === formula ? failed.message : undefined;
}
