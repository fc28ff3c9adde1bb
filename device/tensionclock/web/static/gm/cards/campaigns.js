// Each campaign is a game of its own, kept on the box.

import { LONGEST_NAME } from "../../lib/constants.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Confirm, Field, Form, useForm } from "../kit.js";

export default function Campaigns({ view, send }) {
  const open = useForm({ name: view.campaign }, "campaign's name");
  const fresh = useForm({ name: "" }, "new campaign");
  const others = view.campaigns.filter((name) => name !== view.campaign);
  const submit = (type, form) => async () =>
    (await send(type, { name: form.values.name.trim() })) && form.forget();

  return html`<${Card} title="Campaigns">
    <${Form} class="row fields" onSubmit=${submit("rename_campaign", open)}>
      <${Field} label="This campaign"><input required maxlength=${LONGEST_NAME} ...${open.bind("name")} /><//>
      <${Button} type="submit" disabled=${open.values.name.trim() === view.campaign}>Rename<//>
    <//>
    ${others.length > 0 &&
    html`<ul class="rows">
      ${others.map(
        (name) => html`<li key=${name} class="row">
          <b class="grow">${name}</b>
          <${Button} aria-label="Open ${name}" onClick=${() => send("open_campaign", { name })}>Open<//>
          <${Confirm} label="Delete" class="danger" aria-label="Delete ${name}" yes="Delete for good"
            question="Delete “${name}” and its log? Undo cannot bring it back."
            onConfirm=${() => send("delete_campaign", { name })} />
        </li>`,
      )}
    </ul>`}
    <${Form} class="row fields" onSubmit=${submit("new_campaign", fresh)}>
      <${Field} label="New campaign"><input required maxlength=${LONGEST_NAME} ...${fresh.bind("name")} /><//>
      <${Button} type="submit">Begin<//>
    <//>
  <//>`;
}
