// Choosing one table of many, and a button that uses it.

import { html, useState } from "../../lib/preact.js";
import { Button, Form } from "../kit.js";
import { matching } from "./tables_links.js";
import { titles } from "./tables_parts.js";

const FEW = 15;

/** `none` names the choice of no table, if there is one. Its key is null. */
export function TablePicker({ library, label, none, chosen, onChoose, action, onAction }) {
  const [typed, setTyped] = useState("");
  const many = library.length > FEW;
  const sought = many ? typed.trim() : "";
  const tables = matching([...titles(library)], sought, ([, title]) => title);
  const options = none && !sought ? [[null, none], ...tables] : tables;
  const [key] = options.find(([it]) => it === chosen) ?? options[0] ?? [];
  const nothing = options.length === 0;
  return html`<${Form} class="row fields tables-picker" onSubmit=${() => (onChoose(key), onAction(key))}>
    ${many &&
    html`<input type="search" aria-label="Find a table" placeholder="Find" value=${typed} enterkeyhint="go"
      onFocus=${(e) => e.target.select()} onInput=${(e) => setTyped(e.target.value)} />`}
    <select aria-label=${label} value=${key ?? ""} disabled=${nothing} onChange=${(e) => onChoose(e.target.value || null)}>
      ${nothing && html`<option value="">No such table</option>`}
      ${options.map(([it, title]) => html`<option key=${it} value=${it ?? ""}>${title}</option>`)}
    </select>
    <${Button} type="submit" disabled=${nothing}>${action}<//>
  <//>`;
}
