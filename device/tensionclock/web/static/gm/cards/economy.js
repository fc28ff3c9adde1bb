// What the cards of Ready Pools, party Tension and the characters share.

import { requestId } from "../../lib/api.js";
import { Faces } from "../../lib/clock.js";
import { LONGEST_NAME } from "../../lib/constants.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { Button, Field, Form, useForm } from "../kit.js";

/** Players can read keys, and a key outlives a renaming. So none is made from a name. */
export const newKey = () => requestId().slice(0, 12);

export const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

export const Fold = ({ title, children }) =>
  html`<details class="fold"><summary>${title}</summary><div class="stack">${children}</div></details>`;

/** A button in a list, which is read aloud with the name of its row. */
export const Act = ({ of, label, ...rest }) =>
  html`<${Button} aria-label="${of}: ${label}" ...${rest}>${label}<//>`;

// The fields of an `Entry`. A blank one that is not required is left out of the command.
export const text = (name, label, value = "", more = {}) =>
  ({ name, label, value, wide: true, required: true, maxlength: LONGEST_NAME, ...more });
export const number = (name, label, value, { min, max }, more = {}) =>
  ({ name, label, value, min, max, type: "number", inputmode: "numeric", required: true, ...more });
export const oneOf = (name, label, options, value = options[0][0]) => ({ name, label, options, value });
export const tick = (name, label, value = false) => ({ name, label, value, type: "checkbox" });
export const lines = (name, label, list) => ({ name, label, value: list.join("\n"), rows: list.length + 1 });

function read({ type, rows }, value) {
  if (rows) return value.split("\n").map((line) => line.trim()).filter(Boolean);
  if (type === "checkbox") return value;
  return type === "number" && value !== "" ? Number(value) : value.trim() || undefined;
}

function Input({ field: { name, label, options, wide, ...rest }, form }) {
  const bound = form.bind(name);
  if (rest.type === "checkbox") {
    return html`<label class="tick"><input type="checkbox" checked=${bound.value}
      onChange=${({ target }) => bound.onInput({ target: { value: target.checked } })} />${label}</label>`;
  }
  return html`<${Field} label=${label} class=${wide || rest.rows ? "wide" : ""}>
    ${options
      ? html`<select ...${bound}>${options.map(([value, words]) => html`<option value=${value}>${words}</option>`)}</select>`
      : html`<${rest.rows ? "textarea" : "input"} ...${rest} ...${bound} />`}
  <//>`;
}

/**
 * A small form. `onSave(all, changed)` resolves to the box's reply; a refusal keeps the typing.
 * In a list, `of` is the key of its row.
 */
export function Entry({ fields, submit, of, onSave, children }) {
  const shown = fields.filter(Boolean);
  const form = useForm(Object.fromEntries(shown.map((it) => [it.name, it.value])), JSON.stringify([submit, of]));
  const values = (them) => Object.fromEntries(them.map((it) => [it.name, read(it, form.values[it.name])]));
  const save = async () =>
    (await onSave(values(shown), values(shown.filter((it) => it.name in form.edits)))) && form.forget();
  return html`<${Form} class="entry" aria-label=${submit} onSubmit=${save}>
    ${shown.map((field) => html`<${Input} key=${field.name} field=${field} form=${form} />`)}
    <div class="row even wide"><button class="button">${submit}</button>${children}</div>
  <//>`;
}

/** The latest roll of one kind of news, whoever made it, and a setter for rolls that make no news. */
export function useLatestRoll({ news }, kind) {
  const [latest, setLatest] = useState(null);
  useEffect(() => {
    const rolled = news.items.find((item) => item.kind === kind && item.roll);
    if (rolled) setLatest(rolled);
    else if (news.items.some((item) => ["undo", "campaign"].includes(item.kind))) setLatest(null);
  }, [news.beat]);
  return [latest, setLatest];
}

export const Rolled = ({ latest }) =>
  html`<div class="latest-roll" role="status">
    ${latest && html`<${Faces} roll=${latest.roll} /><b>${latest.text}</b>`}
  </div>`;
