// Lucky breaks: requests, offers, and the bonus dice that they leave.

import { requestId } from "../../lib/api.js";
import { nameOf, theParty } from "../../lib/characters.js";
import { bonusDice } from "../../lib/counting.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, useEditing } from "../kit.js";
import { Entry, Fold, number, oneOf, text } from "./economy.js";

// No key is used twice, so that a late tap on an old offer cannot accept a new one.
const Offering = ({ send, answers, onSent, children }) => html`<${Entry} of=${answers} submit="Offer it"
  onSave=${async (fields) => {
    const reply = await send("offer_break", { offer: requestId(), answers, ...fields });
    if (reply) onSent?.();
    return reply;
  }}
  fields=${[
    text("text", "The break, broadly", "", limitsOf("offer_break", "text")),
    number("price", "Price", 1, limitsOf("offer_break", "price")),
    number("bonus_dice", "Bonus dice", 0, limitsOf("offer_break", "bonus_dice")),
  ]}>${children}<//>`;

/** A request that is withdrawn while the GM words an offer stays, so that the words do. */
function Request({ row: { item: [key, wish], gone, editing, edit, close }, view, send }) {
  const who = nameOf(view, key);
  const drop = (withdrawn) => async () => (gone || (await send("drop_ask", { character: key || null, withdrawn }))) && close();
  return html`<div class="stack waiting" role="group" aria-label="${who} asks for a lucky break"
    onInput=${() => editing || edit()}>
    <p><b>${who} ${gone ? "no longer asks" : "asks"} for a lucky break</b>${wish && `: ${wish}`}</p>
    <${Offering} send=${send} answers=${key} onSent=${close}>
      <${Button} onClick=${drop(false)}>${gone ? "Close" : "Turn down"}<//>
      ${!gone && html`<${Button} onClick=${drop(true)}>Withdrawn<//>`}
    <//>
  </div>`;
}

export function Breaks({ view, send }) {
  const { asks, offers, tension, bonus_dice } = view.party;
  const requests = useEditing(Object.entries(asks), ([key]) => key, "requests");
  return html`
    ${requests.map((row) => html`<${Request} key="ask ${row.key}" row=${row} view=${view} send=${send} />`)}
    ${offers.map(
      ({ offer, price, ...it }) => html`<div key=${offer} class="stack waiting" role="group" aria-label=${it.text}>
        <p><b>On offer:</b> ${it.text}${it.bonus_dice > 0 && ` (${bonusDice(it.bonus_dice)})`}</p>
        <div class="row even">
          <${Button} class="primary" disabled=${price > tension}
            onClick=${() => send("answer_break", { offer, accept: true })}>Accept for ${price}<//>
          <${Button} onClick=${() => send("answer_break", { offer, accept: false })}>Decline<//>
        </div>
      </div>`,
    )}
    ${bonus_dice > 0 &&
    html`<${Button} class="spend" onClick=${() => send("use_bonus_dice")}>Use ${bonusDice(bonus_dice)}<//>`}`;
}

export const NewBreak = ({ view, send }) => html`<${Fold} title="Lucky break">
  <${Offering} send=${send} />
  <${Entry} submit="Note the request" onSave=${(fields) => send("ask_break", fields)} fields=${[
    oneOf("character", "Or, who asks", [["", "The party"], ...theParty(view).map((it) => [it.character, it.name])]),
    text("text", "For what", "", { wide: false, required: false, ...limitsOf("ask_break", "text") }),
  ]} />
<//>`;
