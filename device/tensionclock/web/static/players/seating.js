// Taking a seat, and whatever a seated player must see at once.

import { nameOf, theParty } from "../lib/characters.js";
import { countedOrNo } from "../lib/counting.js";
import { html } from "../lib/preact.js";
import { Tap } from "./controls.js";

const ENDINGS = {
  refused: "The GM turned down your claim.",
  lapsed: "The GM did not answer your claim in time. Ask again.",
  freed: "The GM freed your seat.",
  replaced: "The GM gave your seat to another phone.",
  removed: "Your character has left the game, so you have no seat.",
  gone: "This phone has no seat now. The game has changed, or the box has restarted.",
};

export function Seating({ view, seat }) {
  const name = nameOf(view, seat.character);
  const leave = (words) => html`<div class="taps"><${Tap} seat=${seat} onTap=${seat.leave}>${words}<//></div>`;
  return html`<section class="card seating awaited">
    <h2>Your seat</h2>
    ${seat.status === "seated" && html`<p>You play ${name}.</p>${leave("Leave the seat")}`}
    ${seat.status === "waiting" && html`
      <p role="status">Waiting for the GM to seat you as ${name}. Your code is <b class="seat-code">${seat.code}</b></p>
      ${leave("Cancel")}
    `}
    ${seat.status === "none" && html`
      <p>Who do you play?</p>
      <div class="taps">
        ${theParty(view).map(({ character, name }) => {
          const taken = seat.taken.includes(character);
          return html`<${Tap} key=${character} seat=${seat} onTap=${() => seat.claim(character)}>${name}${taken && " (taken)"}<//>`;
        })}
      </div>
      ${seat.taken.length > 0 && html`<p class="muted"><small>On a new phone? Pick your character, and the GM can move your seat here.</small></p>`}
    `}
  </section>`;
}

function consentsWanted(view, me) {
  if (!me || !view.ready_pools.on) return [];
  return view.groups
    .filter(({ members, ready }) => ready > 0 && members.includes(me.character))
    .flatMap((pool) => Object.entries(pool.asks).map(([spender, amount]) => ({ pool, spender, amount })))
    .filter(({ pool, spender }) => spender !== me.character && typeof pool.consents[spender]?.[me.character] !== "boolean");
}

/** Held at the foot of the screen, wherever the page is scrolled to. */
export const Prompts = ({ view, seat }) => html`<div class="prompts" role="alert">
  ${consentsWanted(view, seat.me).slice(0, 1).map(({ pool: { group, name }, spender, amount }) => {
    const answer = (given) => () => seat.act("consent", { group, spender, given, amount });
    return html`<div class="card awaited" key="${group} ${spender}">
      <p>${nameOf(view, spender)} asks to spend ${countedOrNo(amount, "point")} from ${name}.</p>
      <div class="taps">
        <${Tap} seat=${seat} onTap=${answer(false)}>Refuse<//>
        <${Tap} seat=${seat} onTap=${answer(true)} primary>Agree<//>
      </div>
    </div>`;
  })}
  ${seat.ended && html`<div class="banner refusal" key="ended">
    <p>${ENDINGS[seat.ended]}</p>
    <${Tap} seat=${seat} onTap=${seat.acknowledge}>Close<//>
  </div>`}
  ${seat.trouble && html`<div class="banner refusal" key="trouble">
    <p>${seat.trouble.message}</p>
    ${seat.trouble.retry && html`<${Tap} seat=${seat} onTap=${seat.trouble.retry} primary>Try again<//>`}
    <button type="button" class="button" onClick=${seat.dismiss}>Close</button>
  </div>`}
</div>`;
