// Saving the table in the editor, which another device may have open too.
// The workspace's `version` is the one that its draft began from, or "" once that is deleted.
// `theirs` is a later one, which waits for the GM's choice because the draft has edits of its own.
// `base` is that version's own draft. Its links follow a rename here as they do on the box, so a
// later version that differs only by that is no conflict.

import { del, getLarge, post, put } from "../../lib/api.js";
import { LONGEST_NAME } from "../../lib/constants.js";
import { html, useEffect, useRef } from "../../lib/preact.js";
import { Button, Confirm, toast } from "../kit.js";
import { toDraft, toTable } from "./tables_draft.js";
import { fitRows } from "./tables_fitting.js";
import { followingName, followingRenames, underName } from "./tables_links.js";
import { TABLES, pathOf, useWork } from "./tables_parts.js";

const COPY = " (copy)";

const versioned = (key, version) => `${pathOf(key)}?${new URLSearchParams({ version })}`;
const adopted = ({ version, draft }) =>
  ({ version, draft, base: draft, edited: false, theirs: null, page: 0, removed: null, follows: null, unfitted: false });
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** What the workspace makes of the table as the box now has it: null if it has been deleted. */
function compared(workspace, found) {
  if (!found) return { version: "", edited: true, theirs: null };
  const { version } = found;
  const draft = toDraft(found.table);
  if (version === workspace.version || same(draft, workspace.base)) {
    return { version, base: draft, theirs: null, ...(!workspace.edited && { draft }) };
  }
  return workspace.edited && !same(workspace.draft, draft) ? { theirs: { version, draft } } : adopted({ version, draft });
}

function copied(workspace) {
  const name = [...workspace.draft.name].slice(0, LONGEST_NAME - COPY.length).join("") + COPY;
  return { ...underName(workspace, name), edited: true, saved: null, version: null, fixed: false, theirs: null };
}

/** Each action waits for the one before it, and then reads the workspace afresh. */
export function useSaving({ view, workspace, current, update, onClose }) {
  const work = useWork();
  const listed = useRef();
  listed.current = view.library.find((it) => it.table === workspace.saved)?.version ?? "";
  const isBehind = () => Boolean(current().saved) && current().version !== listed.current;

  async function catchUp() {
    const found = await getLarge(pathOf(current().saved)).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    update((now) => compared(now, found));
  }

  const versions = view.library.map((it) => it.version).join();
  useEffect(() => update((now) => followingRenames(now, view.library)), [versions]);

  useEffect(() => {
    if (isBehind() || current().theirs) work.run(() => current().saved && catchUp());
  }, [listed.current]);

  async function add(table) {
    const { keys: [saved] } = await post(TABLES, JSON.stringify({ tables: [table] }));
    update(() => ({ saved }));
    return getLarge(pathOf(saved));
  }

  async function save(over = current().version) {
    if (current().closed || (current().saved && !current().edited)) return;
    await fitRows({ current, update });
    update(followingName);
    const { draft, saved, edits } = current();
    if (!draft.name.trim()) throw new Error("Give the table a name, then save it.");
    const table = toTable(draft);
    try {
      const { version } = await (saved ? put(versioned(saved, over), JSON.stringify(table)) : add(table));
      // Whatever was typed while the box was answering is still unsaved.
      update((now) => ({ version, theirs: null, edited: now.edits !== edits }));
    } catch (error) {
      if (error.code !== "table_changed") throw error;
    }
    // Even after a save, since the box tidies the dice, and may change the name or a link.
    await catchUp();
  }

  async function remove() {
    const { draft, saved, version } = current();
    if (!saved) return;
    await del(versioned(saved, version));
    update(() => ({ saved: null, closed: true }));
    toast(`Deleted ${draft.name}.`);
    onClose();
  }

  return {
    busy: work.busy,
    problem: work.problem,
    behind: isBehind(),
    save: () => work.run(save),
    remove: () => work.run(remove),
    copy: () => work.run(() => update(copied)),
    keepBoth: () => work.run(() => current().theirs && (update(copied), save())),
    keepMine: () => work.run(() => save(workspace.theirs.version)),
    keepTheirs: () => work.run(() => update((now) => now.theirs && adopted(now.theirs))),
  };
}

export const Conflict = ({ saving }) => html`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${Confirm} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${saving.keepTheirs} />
    <${Confirm} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${saving.keepMine} />
    <${Button} class="primary" onClick=${saving.keepBoth}>Keep both<//>
  </div>
</div>`;
