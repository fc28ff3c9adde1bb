// The campaign's history, newest first, and its exports.

import { get } from "../../lib/api.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";

const SETTLE_MS = 150;

/** Newest first. A moment that a page break cut in two is joined again. */
function joined(pages) {
  const moments = [];
  for (const { moment, lines } of pages.flatMap((page) => [...page.moments].reverse())) {
    if (moments.at(-1)?.moment !== moment) moments.push({ moment, lines: [] });
    moments.at(-1).lines.push(...[...lines].reverse());
  }
  return moments;
}

/** Reads every page on show again after a change, since an undo can reach into any of them. */
function usePages(view, wanted) {
  const [state, setState] = useState({ pages: null, error: "" });
  useEffect(() => {
    let current = true;
    async function read() {
      const pages = [await get("/api/gm/log")];
      while (current && pages.length < wanted && pages.at(-1).before !== null) {
        pages.push(await get(`/api/gm/log?before=${pages.at(-1).before}`));
      }
      if (current) setState({ pages, error: "" });
    }
    const fail = ({ message }) => current && setState((old) => ({ ...old, error: message }));
    const timer = setTimeout(() => read().catch(fail), state.pages ? SETTLE_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [view, wanted]);
  return state;
}

const Line = ({ text, players, secret }) =>
  html`<li class=${secret ? "log-secret" : ""}>
    ${text}
    ${secret && html`<small>${players ? `Players saw: ${players}` : "Only you know"}</small>`}
  </li>`;

const Exports = ({ whose, path, query = "" }) =>
  html`<div class="row">
    <span class="grow">${whose}</span>
    <a class="button" download href="${path}.md${query}" aria-label="${whose} as Markdown">Markdown</a>
    <a class="button" download href="${path}.csv${query}" aria-label="${whose} as CSV">CSV</a>
  </div>`;

export default function Log({ view }) {
  const [wanted, setWanted] = useState(1);
  const { pages, error } = usePages(view, wanted);
  const end = useRef();
  const moments = joined(pages ?? []);
  const more = pages && pages.at(-1).before !== null;
  function earlier() {
    // The button goes with the last page, and must not take the keyboard's place with it.
    end.current.focus({ preventScroll: true });
    setWanted(wanted + 1);
  }
  return html`<${Card} title="Log" aside=${html`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${Exports} whose="GM's log" path="/api/gm/log" query=${view.saved ? "" : "?incomplete=true"} />
        ${view.saved && html`<${Exports} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!view.saved && html`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${error && html`<p class="error" role="alert">${error}</p>`}
    ${pages && !moments.length && html`<p class="muted">Nothing has happened yet.</p>`}
    ${moments.map(
      ({ moment, lines }) => html`<div class="log-moment">
        <h3>${moment}</h3>
        <ul>${lines.map(Line)}</ul>
      </div>`,
    )}
    <div class="stack" ref=${end} tabindex="-1">
      ${more && html`<${Button} onClick=${earlier}>Show earlier<//>`}
      ${!more && moments.length > 0 && html`<small>The campaign begins here.</small>`}
    </div>
  <//>`;
}
