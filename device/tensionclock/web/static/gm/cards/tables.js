// The library of Complication tables, and the way into the editor and the import.

import { getLarge } from "../../lib/api.js";
import { counted } from "../../lib/counting.js";
import { html, useRef } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";
import { blank, toDraft } from "./tables_draft.js";
import { Editor } from "./tables_editor.js";
import { Import } from "./tables_import.js";
import { Problem, pathOf, titles, useFocusLater, useKept, useWork } from "./tables_parts.js";

function Library({ view, onOpen }) {
  const work = useWork();
  const title = titles(view.library);
  const open = (it) =>
    work.run(async () => {
      const { table, examination, version } = await getLarge(pathOf(it.table));
      const draft = toDraft(table);
      onOpen({ saved: it.table, version, fixed: it.built_in, draft, base: draft }, examination);
    });
  const start = (kind) => onOpen({ draft: blank(kind), follows: kind });
  return html`<${Card} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!work.busy}>
      ${view.library.map(
        (it) => html`<li key=${it.table}>
          <button type="button" onClick=${() => open(it)}>
            <span class="grow">
              <b>${title.get(it.table)}</b>
              <small>${it.formula} · ${counted(it.rows, "row")}${it.built_in && " · built in"}</small>
            </span>
            ${it.table === view.table && html`<span class="tables-mark">In use</span>`}
          </button>
        </li>`,
      )}
    </ul>
    <${Problem} text=${work.problem} />
    <div class="row even">
      <${Button} onClick=${() => start("simple")}>New simple table<//>
      <${Button} onClick=${() => start("advanced")}>New advanced table<//>
      <${Button} onClick=${() => onOpen({ pasted: "" })}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total, of any dice.</small>
  <//>`;
}

export default function Tables({ view }) {
  const [workspace, setWorkspace] = useKept("tables", null);
  const root = useRef();
  const examined = useRef();
  const focus = useFocusLater(root);
  // A slow answer changes only the workspace that it was asked for, even if that has been closed.
  const open = useRef({ workspace });
  const mine = open.current;
  function turnTo(next, examination) {
    if (open.current !== mine) return;
    open.current = { workspace: next };
    examined.current = examination;
    focus(next?.follows ? ".tables-settings input" : ".card-head button, .tables-library button");
    setWorkspace(next);
  }
  const shared = {
    workspace,
    current: () => mine.workspace,
    update(changes) {
      mine.workspace = { ...mine.workspace, ...changes(mine.workspace) };
      if (open.current === mine) setWorkspace(mine.workspace);
    },
    onClose: () => turnTo(null),
  };
  return html`<div class="tables" ref=${root}>
    ${!workspace && html`<${Library} view=${view} onOpen=${turnTo} />`}
    ${workspace?.draft && html`<${Editor} view=${view} examined=${examined.current} ...${shared} />`}
    ${workspace && !workspace.draft && html`<${Import} view=${view} ...${shared} />`}
  </div>`;
}

Tables.belongsToTheBox = true;
