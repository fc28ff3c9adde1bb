// What the GM has typed and not yet saved. A draft belongs to the campaign that it was typed in:
// the shell builds the cards afresh for another, and a draft with a `name` waits here meanwhile.

import { useLayoutEffect, useMemo, useState } from "../lib/preact.js";
import { recall, remember } from "../lib/storage.js";

const campaigns = new Map();
let open = null;

/** The shell calls this with each view, before it draws any card. */
export function followCampaign({ campaign_id: id, campaign: name, campaigns: names }) {
  open = Object.assign(campaigns.get(id) ?? { waiting: new Map() }, { id, name });
  campaigns.set(id, open);
  // A deleted campaign's number can be given to a new one.
  for (const [key, it] of campaigns) {
    if (names.includes(it.name)) continue;
    campaigns.delete(key);
    remember(`drafts.${key}`, null);
  }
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
  const set = (field, value) => setEdits((old) => ({ ...old, [field]: value }));
  return {
    values,
    edits,
    edited: Object.keys(edits).length > 0,
    set,
    bind: (field) => ({ value: values[field], onInput: ({ target }) => set(field, target.value) }),
    /** Call it once saved. Whatever was typed while the box was answering stays. */
    forget: () =>
      setEdits((now) => Object.fromEntries(Object.entries(now).filter(([k, v]) => edits[k] !== v))),
  };
}

/** A text that also outlasts a reload, where the browser keeps anything. It is null until typed. */
export function useLastingDraft(name) {
  const key = useMemo(() => `drafts.${open.id}`, []);
  const [text, setText] = useCampaignState(name, recall(key)?.[name] ?? null);
  const set = (next) =>
    setText((old) => {
      const value = next instanceof Function ? next(old) : next;
      remember(key, { ...recall(key), [name]: value });
      return value;
    });
  return [text, set];
}

/** What `useLastingDraft` holds for the open campaign, for another card to show. */
export const lastingDraft = (name) => recall(`drafts.${open.id}`)?.[name] ?? null;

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
