// Who is in the game, and whose phone plays them.

import { del, post } from "../../lib/api.js";
import { nameOf } from "../../lib/characters.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Card, Confirm, Switch, toast } from "../kit.js";
import { Act, Entry, Fold, newKey, number, oneOf, text } from "./economy.js";

const complain = (error) => toast(error.message);
const free = (id) => del(`/api/gm/seats/${id}`).catch(complain);

function Character({ who, seats, pools, send }) {
  const { character, name } = who;
  const edit = (fields) => send("edit_character", { character, ...fields });
  const note = who.side === "gm" ? (who.shown ? "yours" : "yours, hidden") : seats.length ? "seated" : "no phone";
  return html`<${Fold} title=${html`<b>${name}</b> <small>${note}</small>`}>
    ${seats.map(({ id }) => html`<${Act} key=${id} of=${name} label="Free the seat" onClick=${() => free(id)} />`)}
    ${who.side === "gm" &&
    html`<${Switch} label="Show ${name} to players" on=${who.shown} onChange=${(shown) => edit({ shown })} />`}
    <${Entry} of=${character} submit="Save ${name}" onSave=${(_, changed) => edit(changed)}
      fields=${[text("name", "Name", name, { wide: !pools }), pools && number("points", "Total", who.points, limitsOf("edit_character", "points"))]}>
      <${Confirm} label="Remove" aria-label="Remove ${name}" class="danger" question="Remove ${name}?"
        onConfirm=${() => send("remove_character", { character })} />
    <//>
  <//>`;
}

export default function Characters({ view, send }) {
  const { on: pools, limits } = view.ready_pools;
  const add = (fields) =>
    send("add_character", { character: newKey(), ...fields });
  return html`<${Card} title="Characters" class="economy ${view.claims.length ? "claimed" : ""}">
    ${view.claims.map(
      ({ id, character, code }) => html`<div key=${id} class="stack waiting" role="group" aria-label="Claim ${code}">
        <p>A phone that shows <b>${code}</b> asks to play <b>${nameOf(view, character)}</b>.</p>
        ${view.seats.some((it) => it.character === character) && html`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${Act} of=${nameOf(view, character)} label="Approve" class="primary" onClick=${() => post("/api/gm/seats", { id }).catch(complain)} />
          <${Act} of=${nameOf(view, character)} label="Turn down" onClick=${() => free(id)} />
        </div>
      </div>`,
    )}
    <div>
      ${view.characters.map(
        (who) => html`<${Character} key=${who.character} who=${who} pools=${pools} send=${send}
          seats=${view.seats.filter((it) => it.character === who.character)} />`,
      )}
      <${Fold} key="new character" title="New character">
        <${Entry} submit="Add the character" onSave=${add} fields=${[
          text("name", "Character's name"),
          pools && oneOf("side", "Side", [["party", "The party"], ["gm", "Yours, hidden"]]),
          pools && number("points", "Points", "", limitsOf("add_character", "points"), { required: false, placeholder: limits.per_adventure }),
        ]} />
      <//>
    </div>
  <//>`;
}
