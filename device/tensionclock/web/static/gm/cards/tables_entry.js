// A row's text, with help in writing links.

import { counted } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useEffect, useId, useRef, useState } from "../../lib/preact.js";
import { Button, toast } from "../kit.js";
import { linkTo, matching } from "./tables_links.js";
import { isEnter } from "./tables_parts.js";

const LIMITS = limitsOf("Row", "text");
const OFFERED = 5;
const BEGUN = /\[\[([^[\]\n]*)$/;
const REST = /^[^[\]\n]*\]\]/;

// A phone's keyboard would close if the field lost the focus.
const keepFocus = (event) => event.preventDefault();

function Names({ id, names, more, marked, onPick }) {
  const list = useRef();
  // The field comes last, so that it wins where there is no room for both.
  useEffect(() => [list.current, document.activeElement].forEach((it) => it.scrollIntoView({ block: "nearest" })), []);
  return html`<div ref=${list} id=${id} class="tables-names" role="listbox" aria-label="Tables to link to" onMouseDown=${keepFocus}>
      ${names.map(
        (name, at) => html`<button type="button" role="option" tabindex="-1" id=${`${id}-${at}`} aria-selected=${at === marked}
          onClick=${() => onPick(name)}>${name}</button>`,
      )}
    </div>
    ${more > 0 && html`<small>Type on to find ${more} more.</small>`}`;
}

/** Only the row that is `inHand` shows the buttons. `links` is from `linksOf`. */
export function Entry({ number, text, links, inHand, onText, onFocus, onNext }) {
  const field = useRef();
  const id = useId();
  const [offer, setOffer] = useState(null);
  const found = offer ? matching(links.names, offer.letters) : [];
  const names = found.slice(0, OFFERED);
  const open = names.length > 0;
  const marked = open ? offer.marked % names.length : 0;
  const broken = links.brokenIn(text);

  const begun = ({ value, selectionEnd }) => BEGUN.exec(value.slice(0, selectionEnd));
  function typed() {
    const link = begun(field.current);
    setOffer(link && { letters: link[1], marked: 0 });
    onText(field.current.value);
  }
  function write(words, from, to = from) {
    if (text.length - (to - from) + words.length > LIMITS.maxlength) return toast("That row is full. Shorten it first.");
    field.current.focus();
    field.current.setRangeText(words, from, to, "end");
    typed();
  }
  function pick(name) {
    const caret = field.current.selectionEnd;
    const rest = REST.exec(text.slice(caret))?.[0] ?? "";
    write(linkTo(name), begun(field.current)?.index ?? caret, caret + rest.length);
  }
  const spaced = (words, at) => write(/\S/.test(text[at - 1] ?? "") ? ` ${words}` : words, at);
  function beginLink() {
    const caret = document.activeElement === field.current ? field.current.selectionEnd : text.length;
    if (text.slice(0, caret).endsWith("[[")) write("", caret);
    else spaced("[[", caret);
  }
  function rollTwice() {
    if (!links.own) return toast("Name the table first. It rolls twice by linking to itself.");
    spaced(`Roll twice: ${linkTo(links.own)}; ${linkTo(links.own)}`, text.length);
  }
  function onKeyDown(event) {
    const step = (by) => () => setOffer({ ...offer, marked: marked + names.length + by });
    const whileOpen = { ArrowDown: step(1), ArrowUp: step(-1), Escape: () => setOffer(null) };
    const onEnter = open ? () => pick(names[marked]) : onNext;
    const action = isEnter(event) ? onEnter : open && !event.isComposing && whileOpen[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
  // The offer is for the link at the caret, so it ends when the caret leaves.
  const moved = () => offer && begun(field.current)?.[1] !== offer.letters && setOffer(null);

  return html`<textarea ref=${field} rows="2" ...${LIMITS} aria-label=${`Row ${number} text`} enterkeyhint="next"
      placeholder=${`Row ${number}: what goes wrong?`} value=${text} aria-autocomplete="list"
      aria-controls=${open ? id : undefined} aria-activedescendant=${open ? `${id}-${marked}` : undefined}
      aria-invalid=${broken.length > 0} aria-describedby=${broken.length > 0 ? `${id}-broken` : undefined}
      onInput=${typed} onKeyDown=${onKeyDown} onKeyUp=${moved} onClick=${moved} onFocus=${onFocus} onBlur=${() => setOffer(null)} />
    ${broken.length > 0 && html`<small id=${`${id}-broken`} class="error">No table is called “${broken.join("” or “")}”.</small>`}
    ${open && html`<${Names} id=${id} names=${names} more=${found.length - names.length} marked=${marked} onPick=${pick} />`}
    ${inHand &&
    html`<span class="spoken" aria-live="polite">${open && `${counted(found.length, "table")} to link to`}</span>
      <div class="row tables-tools" onMouseDown=${keepFocus}>
        <${Button} onClick=${beginLink}>Link a table<//>
        <${Button} onClick=${rollTwice}>Roll twice<//>
      </div>`}`;
}
