// What the GM has typed and not yet saved.

import { useState } from "../lib/preact.js";

/**
 * `[value, edit, forget]`. The value follows `saved` until it is edited, and from then on no
 * update from the box touches it, until `forget()`.
 */
export function useDraft(saved = "") {
  const [draft, setDraft] = useState(null);
  const edit = (next) =>
    setDraft((old) => ({ value: next instanceof Function ? next(old ? old.value : saved) : next }));
  return [draft ? draft.value : saved, edit, () => setDraft(null)];
}

/** Drafts of a form's fields: `bind(name)` goes on an input; `edits` has only what was typed. */
export function useForm(saved) {
  const [edits, setEdits] = useState({});
  const values = { ...saved, ...edits };
  return {
    values,
    edits,
    edited: Object.keys(edits).length > 0,
    bind: (name) => ({
      value: values[name],
      onInput: ({ target: { value } }) => setEdits((old) => ({ ...old, [name]: value })),
    }),
    /** Call it once saved. Whatever was typed while the box was answering stays. */
    forget: () =>
      setEdits((now) => Object.fromEntries(Object.entries(now).filter(([k, v]) => edits[k] !== v))),
  };
}

/**
 * A list's rows, each with whether it is being edited. A row that leaves the list in mid-edit
 * stays, marked `gone`, so that what was typed into it is not lost.
 */
export function useEditing(items, keyOf) {
  const [open, setOpen] = useState([]);
  const among = (list, item) => list.some((other) => keyOf(other) === keyOf(item));
  return [...items, ...open.filter((item) => !among(items, item))].map((item) => ({
    key: keyOf(item),
    item,
    gone: !among(items, item),
    editing: among(open, item),
    edit: () => setOpen((old) => [...old, item]),
    close: () => setOpen((old) => old.filter((other) => keyOf(other) !== keyOf(item))),
  }));
}
