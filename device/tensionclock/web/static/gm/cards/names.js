// A numbered list of names in a form, such as the Watches or the months.

import { LONGEST_NAME } from "../../lib/constants.js";
import { html } from "../../lib/preact.js";
import { Field } from "../kit.js";

/** `numbered("Day", ["a", "b"])` is `{ "Day 1": "a", "Day 2": "b" }`. */
export const numbered = (kind, names) =>
  Object.fromEntries(names.map((name, i) => [`${kind} ${i + 1}`, name]));

const keysOf = (kind, values) => Object.keys(values).filter((key) => key.startsWith(`${kind} `));

export const namesOf = (kind, values) => keysOf(kind, values).map((key) => values[key].trim());

export const Names = ({ kind, form }) => html`<div class="pairs">
  ${keysOf(kind, form.values).map(
    (key) => html`<${Field} label=${key}><input required maxlength=${LONGEST_NAME} ...${form.bind(key)} /><//>`,
  )}
</div>`;
