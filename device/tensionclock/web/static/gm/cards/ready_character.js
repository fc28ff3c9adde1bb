// One character's pools: a tap to ready or spend, and the rarer moves folded away.

import { Chips } from "../../lib/counters.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Act, Entry, Fold, number, oneOf, text, tick, upTo } from "./economy.js";

const MAX_SPEND_BUTTONS = 3;

const spendable = (pool) => limitsOf("spend_points", pool);

const Pool = (chips) =>
  html`<span class="captioned"><${Chips} ...${chips} /><small aria-hidden="true">${chips.label}</small></span>`;

function OtherMoves({ who, groups, limits, send, spend }) {
  const { character } = who;
  const purposes = Object.keys(who.special).filter((it) => who.special[it]).map((it) => [it, it]);
  const pools = groups.map((it) => [it.group, it.name]);
  const { least_per_move: least, most_per_move: most } = limits;
  const give = (type) => (fields) => send(type, { character, ...fields });
  return html`<${Fold} title="More for ${who.name}">
    <${Entry} of=${character} submit="Ready these" onSave=${give("ready_points")} fields=${[
      number("amount", "Points to ready", least, { min: least, max: most }),
      pools.length && oneOf("group", "Into", [["", "Their own pool"], ...pools]),
      text("purpose", "Only for a purpose", "", { required: false, placeholder: "Damage, movement…" }),
    ]} />
    <${Entry} of=${character} submit="Spend these" onSave=${(fields) => spend({ character, ...fields })} fields=${[
      number("own", "Own points", 0, spendable("own"), { wide: true }),
      ...(pools.length ? [number("shared", "Group points", 0, spendable("shared")), oneOf("group", "From", pools)] : []),
      ...(purposes.length
        ? [number("special", "Specialised points", 0, spendable("special")), oneOf("purpose", "For", [["", "No purpose"], ...purposes])]
        : []),
      tick("roll", "Roll action dice", true),
    ]} />
    <h3>Experience: ${who.experience}</h3>
    <${Entry} of=${character} submit="Award experience" onSave=${give("award_experience")}
      fields=${[number("amount", "Experience earned", 1, limitsOf("award_experience", "amount"))]} />
    <${Entry} of=${character} submit="Ready experience" onSave=${give("ready_experience")} fields=${[
      text("aspect", "Aspect", "", { wide: false, placeholder: "Skills" }),
      number("amount", "Experience to ready", 1, limitsOf("ready_experience", "amount")),
    ]} />
    ${Object.entries(who.aspects).map(
      ([aspect, held]) => html`<${Entry} of=${character} key=${aspect} submit="Spend on ${aspect}"
        fields=${[number("amount", `${aspect}: ${held} readied`, held, { min: 1, max: held })]}
        onSave=${({ amount }) => give("spend_experience")({ aspect, amount })} />`,
    )}
  <//>`;
}

export function Character({ who, view, send, spend }) {
  const { character, name } = who;
  const { round, limits } = view.ready_pools;
  const amount = limits.least_per_move;
  const groups = view.groups.filter((it) => it.members.includes(character));
  const special = Object.entries(who.special).filter(([, held]) => held);
  const ready = (label, into) => html`<${Act} of=${name} label=${label} disabled=${who.moved || who.points < amount}
    onClick=${() => send("ready_points", { character, amount, ...into })} />`;
  const pay = (label, from) =>
    html`<${Act} of=${name} label=${label} class="spend" onClick=${() => spend({ character, ...from })} />`;
  return html`<li class="stack" aria-label=${name}>
    <div class="row">
      <h3 class="grow">${name}${!who.shown && html`<small>Hidden from players</small>`}</h3>
      <${Pool} kind="total" label="Total" count=${who.points} />
      <${Pool} kind="ready" label="Ready" count=${who.ready} />
      ${special.map(([purpose, held]) => html`<${Pool} kind="ready" label=${purpose} count=${held} />`)}
    </div>
    ${round > 0 &&
    html`<div class="row">
      ${ready("Ready")}
      ${groups.map((it) => ready(`Ready in ${it.name}`, { group: it.group }))}
      ${special.map(([purpose]) => ready(`Ready for ${purpose}`, { purpose }))}
      ${upTo(Math.min(who.ready, limits.spend_cap, MAX_SPEND_BUTTONS)).map((own) => pay(`Spend ${own}`, { own }))}
      ${special.map(([purpose]) => pay(`Spend 1 on ${purpose}`, { purpose, special: 1 }))}
    </div>`}
    <${OtherMoves} who=${who} groups=${groups} limits=${limits} send=${send} spend=${spend} />
  </li>`;
}
