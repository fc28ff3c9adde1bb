// Ready Pools: everyone's chips, and the seated player's hand.

import { nameOf, theParty } from "../lib/characters.js";
import { Chips } from "../lib/counters.js";
import { html } from "../lib/preact.js";
import { Tap } from "./controls.js";
import { ActionDice, Experience, Readying, Spending } from "./hand.js";
import { Thrown, keptRoll } from "./rolls.js";

function Holder({ it }) {
  const extras = [
    ...Object.entries(it.special).filter(([, count]) => count).map(([purpose, count]) =>
      html`<span>${purpose} <${Chips} count=${count} kind="ready" label="Ready for ${purpose}" /></span>`),
    it.experience > 0 && html`<span>${it.experience} experience</span>`,
    ...Object.entries(it.aspects).map(([aspect, count]) => html`<span>${count} ready for ${aspect}</span>`),
  ].filter(Boolean);
  return html`<li class="holder">
    <span>${it.name}${it.side === "gm" && html` <small class="muted">GM's</small>`}</span>
    <${Chips} count=${it.points} kind="total" label="${it.name}'s total" />
    <${Chips} count=${it.ready} kind="ready" label="${it.name}'s pool" />
    ${extras.length > 0 && html`<p class="extras muted">${extras}</p>`}
  </li>`;
}

function Ask({ view, pool, spender, seat }) {
  const answers = pool.consents[spender] ?? {};
  const others = pool.members.filter((key) => key !== spender);
  const names = (keys) => keys.map((key) => nameOf(view, key)).join(", ");
  const refusing = names(others.filter((key) => answers[key] === false));
  const silent = names(others.filter((key) => answers[key] !== true));
  const short = pool.ready < pool.asks[spender];
  const state = refusing ? `refused by ${refusing}` : short ? `the pool has ${pool.ready}` : silent ? `waiting for ${silent}` : "all agree";
  const mine = seat.me && answers[seat.character];
  return html`<div class="extras">
    <p class=${refusing ? "error" : silent || short ? "muted" : "agreed"}>
      ${nameOf(view, spender)} asks for ${pool.asks[spender]}: ${state}
    </p>
    ${typeof mine === "boolean" && html`<${Tap} seat=${seat} onTap=${() => seat.act("consent", { group: pool.group, spender, given: !mine, amount: pool.asks[spender] })}>
      ${mine ? "Refuse" : "Agree"} after all
    <//>`}
    ${seat.me?.character === spender && html`<${Tap} seat=${seat} onTap=${() => seat.act("ask_consent", { group: pool.group, amount: 0 })}>Withdraw<//>`}
  </div>`;
}

function membersOf(view, { members }) {
  const party = theParty(view);
  const everyone = party.length > 1 && party.every(({ character }) => members.includes(character));
  return everyone ? "The whole party" : members.map((key) => nameOf(view, key)).join(", ");
}

const GroupPool = ({ view, pool, seat }) => html`<li class="holder group-pool">
  <span>${pool.name} <small class="muted">${membersOf(view, pool)} · this ${pool.lasts}</small></span>
  <${Chips} count=${pool.ready} kind="group" label=${pool.name} />
  ${Object.keys(pool.asks).map((spender) => html`<${Ask} key=${spender} view=${view} pool=${pool} spender=${spender} seat=${seat} />`)}
</li>`;

export function ReadyPools({ view, seat }) {
  const { round, limits } = view.ready_pools;
  const hand = { seat, limits, groups: view.groups.filter(({ members }) => members.includes(seat.character)) };
  const spend = keptRoll(view, "spend");
  const own = spend?.name === seat.me?.name && `${spend?.roll.faces}` === `${seat.me?.action_dice}`;
  return html`<section class="card economy ready-pools">
    <h2>Ready Pools <small>${round ? `Round ${round}` : "No conflict"}</small></h2>
    <p class="holder heads muted" aria-hidden="true"><span /><span>Total</span><span>Ready</span></p>
    <ul class="rows">
      ${view.characters.map((it) => html`<${Holder} key=${it.character} it=${it} />`)}
      ${view.groups.map((pool) => html`<${GroupPool} key="pool ${pool.group}" view=${view} pool=${pool} seat=${seat} />`)}
    </ul>
    ${spend && !own && html`<${Thrown} ...${spend} />`}
    ${seat.me && html`<div class="hand">
      ${round > 0 && html`<${Readying} ...${hand} />`}
      <${Spending} ...${hand} />
      <${ActionDice} faces=${seat.me.action_dice} />
      <${Experience} seat=${seat} />
    </div>`}
  </section>`;
}
ReadyPools.when = (view) => view.ready_pools.on;
