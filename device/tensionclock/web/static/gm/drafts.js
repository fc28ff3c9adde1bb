// What the GM has typed and not yet saved. A draft belongs to the campaign that it was typed in:
// the shell builds the cards afresh for another, and a draft with a `name` waits here meanwhile.

import { useLayoutEffect, useMemo, useState } from "../lib/preact.js";

const campaigns = new Map();
let open = null;

/** The shell calls this with each view, before it draws any card. */
export function followCampaign({ campaign_id: id, campaign: name, campaigns: names }) {
  open = Object.assign(campaigns.get(id) ?? { waiting: new Map() }, { name });
  campaigns.set(id, open);
  // A deleted campaign's number can be given to a new one.
  for (const [key, it] of campaigns) if (!names.includes(it.name)) campaigns.delete(key);
}

/** As `useState`, with a value that is there again when the GM comes back to this campaign. */
export function useCampaignState(name, first) {
  const [campaign, held] = useMemo(() => [open, open?.waiting.get(name) ?? { value: first }], []);
  const [, redraw] = useState();
  useLayoutEffect(() => {
    campaign?.waiting.delete(name);
    return () => name && campaign !== open && campaign?.waiting.set(name, held);
  }, []);
  // Changed in place, since the answer to a save may come after the campaign has been left.
  function set(next) {
    held.value = next instanceof Function ? next(held.value) : next;
    redraw({});
  }
  return [held.value, set];
}

/**
 * Drafts of a form's fields: `bind(field)` goes on an input; `edits` has only what was typed.
 * A field follows `saved` until it is edited, and from then on no update from the box touches it.
 */
export function useForm(saved, name) {
  const [edits, setEdits] = useCampaignState(name, {});
  const values = { ...saved, ...edits };
  return {
    values,
    edits,
    edited: Object.keys(edits).length > 0,
    bind: (field) => ({
      value: values[field],
      onInput: ({ target: { value } }) => setEdits((old) => ({ ...old, [field]: value })),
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
export function useEditing(items, keyOf, name) {
  const [editing, setEditing] = useCampaignState(name, []);
  const among = (list, item) => list.some((other) => keyOf(other) === keyOf(item));
  return [...items, ...editing.filter((item) => !among(items, item))].map((item) => ({
    key: keyOf(item),
    item,
    gone: !among(items, item),
    editing: among(editing, item),
    edit: () => setEditing((old) => [...old, item]),
    close: () => setEditing((old) => old.filter((other) => keyOf(other) !== keyOf(item))),
  }));
}
