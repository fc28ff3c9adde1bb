// Party Tension, and what it buys: lucky breaks, interludes and plots.

import { nameOf, theParty } from "../lib/characters.js";
import { Boxes, Chips } from "../lib/counters.js";
import { bonusDice } from "../lib/counting.js";
import { limitsOf } from "../lib/limits.js";
import { html } from "../lib/preact.js";
import { Field, Tap, useDraft } from "./controls.js";
import { Thrown, keptRoll } from "./rolls.js";

function Offer({ it: { offer, text, price, bonus_dice: dice }, seat }) {
  const answer = (accept) => () => seat.send("answer_break", { offer, accept });
  return html`<div class="inset">
    <h3>A lucky break, for ${price} Tension</h3>
    <p>${text}${dice > 0 && html` <span class="muted">(${bonusDice(dice)})</span>`}</p>
    ${seat.me && html`<div class="taps">
      <${Tap} seat=${seat} onTap=${answer(false)}>Decline<//>
      <${Tap} seat=${seat} onTap=${answer(true)} primary>Accept<//>
    </div>`}
  </div>`;
}

function Interlude({ view, seat }) {
  const { activities, coin, picks } = view.party.interlude;
  const mine = picks[seat.character]?.activity;
  const pick = (activity, coin) => () => seat.act("pick_activity", { activity, coin });
  return html`<div class="inset">
    <h3>Interlude</h3>
    ${theParty(view).map(({ character, name }) => {
      const { activity, for_coin: bought = [] } = picks[character] ?? {};
      return html`<p>${name}: <span class="muted">${[activity ?? "choosing", ...bought.map((it) => `${it} (coin)`)].join(", ")}</span></p>`;
    })}
    ${seat.me ? html`
      <div class="taps">
        ${activities.map((it) => html`<${Tap} seat=${seat} aria-pressed=${it === mine} onTap=${pick(it, false)}>${it}<//>`)}
      </div>
      ${coin && mine && html`<details>
        <summary>Buy another with coin</summary>
        <div class="taps">${activities.map((it) => html`<${Tap} seat=${seat} onTap=${pick(it, true)}>Buy ${it}<//>`)}</div>
      </details>`}
    ` : html`<p class="muted"><small>On offer: ${activities.join(", ")}${coin && ". Coin buys more"}.</small></p>`}
  </div>`;
}

function Asking({ asked, seat }) {
  const [text, setText] = useDraft("break");
  return html`<div class="hand">
    ${!asked && html`<${Field} label="What luck do you hope for?" ...${limitsOf("ask_break", "text")} value=${text} onInput=${setText} />`}
    <div class="taps">
      <${Tap} seat=${seat} onTap=${() => (asked ? seat.act("drop_ask") : seat.act("ask_break", { text }, () => setText("")))}>
        ${asked ? "Withdraw your request" : "Ask for a lucky break"}
      <//>
    </div>
  </div>`;
}

export function PartyTension({ view, seat }) {
  const { tension, bars, offers, artefacts, asks, interlude, bonus_dice: dice } = view.party;
  const fortune = keptRoll(view, "fortune");
  return html`<section class="card economy party-tension">
    <h2>Party Tension <${Chips} count=${tension} kind="tension" label="Party Tension" /></h2>
    ${offers.map((it) => html`<${Offer} key=${it.offer} it=${it} seat=${seat} />`)}
    ${interlude && html`<${Interlude} view=${view} seat=${seat} />`}
    ${Object.entries(asks).map(([key, text]) => html`<p class="muted">${nameOf(view, key)} asks for a lucky break${text && `: ${text}`}</p>`)}
    ${dice > 0 && html`<p class="agreed">${bonusDice(dice)} in hand</p>`}
    <ul class="rows">
      ${bars.map(({ name, side, marked, size, full }) => html`<li class=${side}>
        <span>${name} <small class="muted">${full ? "complete" : side === "party" ? "plot" : "antagonist"}</small></span>
        <${Boxes} marked=${marked} size=${full ? marked : size} label=${name} />
      </li>`)}
      ${artefacts.map(({ name, charges, most }) => html`<li><span>${name}</span> <span class="muted">${charges} of ${most} charges</span></li>`)}
    </ul>
    ${fortune && html`<${Thrown} ...${fortune} />`}
    ${seat.me && html`<${Asking} key="asking" asked=${Object.hasOwn(asks, seat.character)} seat=${seat} />`}
  </section>`;
}
PartyTension.when = (view) => view.party.on;
