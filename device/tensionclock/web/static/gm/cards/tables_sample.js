// A draw from the table as it stands in the editor. It is no part of the game.

import { post } from "../../lib/api.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";
import { Button } from "../kit.js";
import { toTable } from "./tables_draft.js";
import { fitRows } from "./tables_fitting.js";
import { Problem, TABLES, useWork } from "./tables_parts.js";
import { Drawn } from "./told.js";

export function Sample({ current, update }) {
  const work = useWork();
  const [last, setLast] = useState({ turn: 0 });
  const root = useRef();
  useEffect(() => {
    if (last.draw) root.current.lastElementChild.scrollIntoView({ block: "nearest" });
  }, [last]);
  async function sample() {
    await fitRows({ current, update });
    const draw = await post(`${TABLES}/sample`, JSON.stringify(toTable(current().draft)));
    setLast(({ turn }) => ({ draw, turn: turn + 1 }));
  }
  return html`<div class="stack" role="group" aria-label="Sample" ref=${root}>
    <${Button} onClick=${() => work.run(sample)}>Sample draw<//>
    <${Problem} text=${work.problem} />
    <${Drawn} ...${!work.problem && last} />
  </div>`;
}
