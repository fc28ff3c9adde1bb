// What the library, the editor and the import share.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../lib/preact.js";

export const TABLES = "/api/gm/tables";
export const pathOf = (key) => `${TABLES}/${encodeURIComponent(key)}`;
/** How long typing must pause before the box is asked about it. */
export const PAUSE_MS = 250;

/** Two tables may share a name; then the key tells them apart. */
export function titles(library) {
  const uses = new Map();
  for (const { name } of library) uses.set(name, (uses.get(name) ?? 0) + 1);
  const title = (it) => (uses.get(it.name) > 1 && !it.built_in ? `${it.name} (${it.table})` : it.name);
  return new Map(library.map((it) => [it.table, title(it)]));
}

/** Enter alone, and not the one that ends a word in an input method. */
export const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing;

/** Runs slow calls in the order asked, one at a time, and holds the last one's failure for `Problem`. */
export function useWork() {
  const [waiting, setWaiting] = useState(0);
  const [problem, setProblem] = useState();
  const queue = useRef(Promise.resolve());
  function run(work) {
    setWaiting((count) => count + 1);
    queue.current = queue.current
      .then(() => (setProblem(), work()))
      .catch((error) => setProblem(error.message))
      .then(() => setWaiting((count) => count - 1));
    return queue.current;
  }
  return { busy: waiting > 0, problem, run };
}

export const Problem = ({ text }) => text && html`<p class="error" role="alert">${text}</p>`;

export const Warnings = ({ warnings }) =>
  warnings.length > 0 &&
  html`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${warnings.map((warning) => html`<li>${warning}</li>`)}
  </ul>`;

export function Pager({ count, size, page, onPage }) {
  const pages = Math.ceil(count / size);
  if (pages < 2) return null;
  const span = (at) => `Rows ${at * size + 1}–${Math.min(count, (at + 1) * size)}`;
  const step = (label, mark, to) => {
    const ended = to < 0 || to >= pages;
    return html`<button type="button" class="button" aria-label=${label} aria-disabled=${ended}
      onClick=${() => ended || onPage(to)}>${mark}</button>`;
  };
  return html`<div class="tables-pager">
    ${step("Earlier rows", "‹", page - 1)}
    <select aria-label="Rows shown" value=${page} onChange=${(e) => onPage(Number(e.target.value))}>
      ${Array.from({ length: pages }, (_, at) => html`<option value=${at}>${span(at)}</option>`)}
    </select>
    ${step("Later rows", "›", page + 1)}
  </div>`;
}

/** A call that moves the focus to a selector within `root`, once the next render has drawn it. */
export function useFocusLater(root) {
  const wanted = useRef(null);
  // Before the paint, or a quick typist's next letter would go to the field that was left.
  useLayoutEffect(() => {
    const found = wanted.current && root.current?.querySelector(wanted.current);
    if (!found) return;
    wanted.current = null;
    found.focus();
  });
  return (selector) => (wanted.current = selector);
}

/** State that outlasts a reload, since a phone may drop a page that it has put to sleep. */
export function useKept(name, first) {
  const [value, setValue] = useState(() => {
    try {
      return JSON.parse(sessionStorage.getItem(name)) ?? first;
    } catch {
      return first;
    }
  });
  const latest = useRef();
  latest.current = value;
  useEffect(() => {
    function store() {
      try {
        sessionStorage.removeItem(name);
        sessionStorage.setItem(name, JSON.stringify(latest.current));
      } catch {
        // Too big for the browser's storage: it lasts as long as the page does.
      }
    }
    document.addEventListener("visibilitychange", store);
    return () => {
      document.removeEventListener("visibilitychange", store);
      store();
    };
  }, [name]);
  return [value, setValue];
}
