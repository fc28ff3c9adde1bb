// The GM's own note, which "Last time" shows.

import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Field, Form, useLastingDraft } from "../kit.js";

export default function Note({ view, send }) {
  const [draft, setDraft] = useLastingDraft("note");
  const text = draft ?? view.note;
  const edited = text !== view.note;
  const type = ({ target: { value } }) => setDraft(value === view.note ? null : value);
  // Whatever was typed while the box was answering stays.
  const save = async () => (await send("set_note", { text })) && setDraft((now) => (now === text ? null : now));
  return html`<${Card} title="For next time">
    <${Form} onSubmit=${save}>
      <${Field} label="Your note, which players never see">
        <textarea rows="3" ...${limitsOf("set_note", "text")} value=${text} onInput=${type} />
      <//>
      <div class="row">
        <small class="grow" role="status">${edited ? "Not saved yet" : text && "Saved"}</small>
        <${Button} type="submit" class=${edited ? "primary" : ""} disabled=${!edited}>Save the note<//>
      </div>
    <//>
  <//>`;
}
