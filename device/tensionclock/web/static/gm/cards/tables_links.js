// Links from a draft to other tables, as in rules/table_links.py.
// The workspace's `targets` has the key and name of each table that a link could mean when the
// library was last seen. `ownName` is the name by which the draft has been linking to itself.

import { LINK_PATTERN } from "../../lib/constants.js";

const LINK = new RegExp(LINK_PATTERN, "gu");
// Roll20 and Foundry write dice in the same brackets, and the box rolls them.
const DICE = /^(?=.*d[\d%f])[\d dfkhlx%,+*×−()-]+$/;
const MAX_WARNINGS = 10;
const alphabetical = new Intl.Collator(undefined, { numeric: true }).compare;

const spelled = (name) => name.split(/[[\]\p{White_Space}]+/u).filter(Boolean).join(" ");
export const linkName = (name) => spelled(name).toLowerCase();
export const linkTo = (name) => `[[${spelled(name)}]]`;

/** The items with these letters in their names. Those that start with them come first. */
export function matching(items, letters, nameOf = (it) => it) {
  const sought = linkName(letters);
  return items
    .map((item) => ({ item, name: nameOf(item), at: linkName(nameOf(item)).indexOf(sought) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at) || alphabetical(a.name, b.name))
    .map(({ item }) => item);
}

/** Of two tables with one name, a link means the GM's older one. */
function targetsIn(library) {
  const lastWins = [...library.filter((it) => it.built_in), ...library.filter((it) => !it.built_in).reverse()];
  return [...new Map(lastWins.map((it) => [linkName(it.name), [it.table, it.name]])).values()];
}

/** What the rows of a draft with this key and name can link to. */
export function linksOf(library, key, name) {
  const own = spelled(name);
  const others = targetsIn(library).filter(([it]) => it !== key).map(([, it]) => spelled(it));
  const names = [...new Map([own, ...others].filter(Boolean).map((it) => [linkName(it), it])).values()];
  const known = new Set([own, ...library.map((it) => it.name)].map(linkName));
  const isBroken = (it) => !known.has(linkName(it)) && !DICE.test(linkName(it));
  const brokenIn = (text) => [...new Set([...text.matchAll(LINK)].map((it) => it.groups.name.trim()))].filter(isBroken);
  return { own, names, brokenIn };
}

export function linkWarnings(rows, { brokenIn }) {
  const warnings = [];
  for (const [at, { text }] of rows.entries()) {
    if (!text.includes("[[")) continue;
    for (const name of brokenIn(text)) {
      if (warnings.length === MAX_WARNINGS) return [...warnings, "More links are broken. Fix these first to see the rest."];
      warnings.push(`Row ${at + 1} links to “${name}”, but no table has that name. Correct it, or add the table.`);
    }
  }
  return warnings;
}

/** `renames` is a list of `[old, new]`. */
function relinked(draft, renames) {
  const names = new Map(renames.map(([old, name]) => [linkName(old), name]).filter(([old, name]) => old !== linkName(name)));
  if (!draft || names.size === 0) return draft;
  const link = (whole, name) => (names.has(linkName(name)) ? linkTo(names.get(linkName(name))) : whole);
  return { ...draft, rows: draft.rows.map((row) => ({ ...row, text: row.text.replace(LINK, link) })) };
}

/** The box changes the links in saved tables when one is renamed. This does so for unsaved edits. */
export function followingRenames({ draft, base, targets = [] }, library) {
  const now = new Map(library.map((it) => [it.table, it.name]));
  const renames = targets.filter(([key]) => now.has(key)).map(([key, old]) => [old, now.get(key)]);
  return { draft: relinked(draft, renames), base: relinked(base, renames), targets: targetsIn(library) };
}

const isAnothers = ({ saved, targets = [] }, name) =>
  targets.some(([key, it]) => key !== saved && linkName(it) === linkName(name));

/** The draft by another name, still linking to itself. */
export function underName(workspace, name) {
  const { draft, saved, targets = [], ownName } = workspace;
  const olds = [new Map(targets).get(saved), ownName].filter((it) => it && !isAnothers(workspace, it));
  return { draft: relinked({ ...draft, name }, olds.map((old) => [old, name])), ownName: name };
}

/** Call it once a name is whole: on the way to "Undead lords", it would take over links to "Undead". */
export function followingName(workspace) {
  const { name } = workspace.draft;
  return linkName(name) && !isAnothers(workspace, name) ? underName(workspace, name) : {};
}
