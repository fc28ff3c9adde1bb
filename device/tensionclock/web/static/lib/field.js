// A labelled field, which says what is wrong with a name while it is typed.

import { get } from "./api.js";
import { LONGEST_NAME } from "./constants.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "./preact.js";

const BLANK = "That is blank. Type something that can be seen.";
// As is_visible in rules/words.py.
const SEEN = /[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;

/** The characters of `text` that the box's screen lacks. It has all of ASCII, so that is not sent. */
function useUndrawable(text) {
  const [lacking, setLacking] = useState([]);
  const unusual = [...new Set(text.normalize().replace(/[ -~]/g, ""))].slice(0, LONGEST_NAME).join("");
  useEffect(() => {
    if (!unusual) return undefined;
    let wanted = true;
    get(`/api/screen/undrawable?${new URLSearchParams({ text: unusual })}`).then(
      ({ characters }) => wanted && setLacking(characters),
      // The page says by itself when the box is out of reach.
      () => {},
    );
    return () => (wanted = false);
  }, [unusual]);
  return lacking.filter((character) => unusual.includes(character));
}

/** A label around one input, select or textarea. A form is not sent while a name in it is blank. */
export function Field({ label, hint, class: extra = "", children }) {
  const root = useRef();
  const [text, setText] = useState("");
  const [blank, setBlank] = useState(false);
  useLayoutEffect(() => {
    const input = root.current.control;
    if (input?.type !== "text") return;
    // Spaces in a field that may be left empty count as leaving it empty.
    const typed = input.required ? input.value : input.value.trim();
    const unseen = typed !== "" && !SEEN.test(typed);
    input.setCustomValidity(unseen ? BLANK : "");
    setBlank(unseen);
    setText(unseen ? "" : typed);
  });
  const lacking = useUndrawable(text);
  return html`<label ref=${root} class="field ${extra}">
    <span>${label}</span>${children}${hint && html`<small>${hint}</small>`}
    ${blank && html`<small class="error" role="alert">${BLANK}</small>`}
    ${lacking.length > 0 &&
    html`<small role="status">The box's screen cannot draw ${lacking.join(" ")}, and shows an empty box instead.</small>`}
  </label>`;
}
