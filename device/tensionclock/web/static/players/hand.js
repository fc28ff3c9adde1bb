// What a seated player can do with their character's points.

import { LONGEST_NAME } from "../lib/constants.js";
import { limitsOf } from "../lib/limits.js";
import { html, useState } from "../lib/preact.js";
import { Field, Stepper, Tap, Tick, useDraft } from "./controls.js";
import { Thrown } from "./rolls.js";

const within = (value, least, most) => Math.max(least, Math.min(value, most));

export function Readying({ limits, groups, seat }) {
  const { least_per_move: least, most_per_move: most } = limits;
  const [wanted, setWanted] = useState(least);
  const [purpose, setPurpose] = useDraft("purpose");
  const amount = within(wanted, least, most);
  const ready = (where) => () => seat.act("ready_points", { amount, ...where });
  if (seat.me.moved) return html`<p class="muted">You have readied in this round.</p>`;
  if (!seat.me.points) return html`<p class="muted">You have no more points to ready.</p>`;
  return html`
    ${most > least && html`<${Stepper} label="Points to ready" value=${amount} least=${least} most=${most} onChange=${setWanted} />`}
    <div class="taps">
      <${Tap} seat=${seat} onTap=${ready()} primary>Ready ${amount}<//>
      ${groups.map(({ group, name }) => html`<${Tap} seat=${seat} onTap=${ready({ group })}>Ready ${amount} in ${name}<//>`)}
      ${Object.keys(seat.me.special).map((it) => html`<${Tap} seat=${seat} onTap=${ready({ purpose: it })}>Ready ${amount} for ${it}<//>`)}
    </div>
    <details>
      <summary>Ready for one purpose</summary>
      <${Field} label="Purpose, such as damage" maxlength=${LONGEST_NAME} value=${purpose} onInput=${setPurpose} />
      <div class="taps"><${Tap} seat=${seat} off=${!purpose.trim()} onTap=${ready({ purpose: purpose.trim() })}>Ready for this purpose<//></div>
    </details>
  `;
}

/** One spend draws on the character's own pool, one group pool and one specialised pool. */
export function Spending({ limits, groups, seat }) {
  const { me } = seat;
  const [picks, setPicks] = useState({});
  const [roll, setRoll] = useState(true);
  const pools = [
    { field: "own", key: "", name: "your pool", holds: me.ready },
    ...groups.map((it) => ({ field: "shared", key: it.group, name: it.name, holds: it.ready, asked: it.asks[me.character] })),
    ...Object.entries(me.special).map(([key, holds]) => ({ field: "special", key, name: `the ${key} pool`, holds })),
  ].filter(({ holds }) => holds);
  if (!pools.length) return null;

  const asking = pools.find(({ asked }) => asked > 0);
  const usual = asking ?? pools[0];
  const chosen = { [usual.field]: { key: usual.key, amount: asking?.asked ?? 1 }, ...picks };
  const from = ({ field, key, holds }) => (chosen[field]?.key === key ? Math.min(chosen[field].amount, holds) : 0);
  const drawn = pools.filter(from);
  const total = drawn.reduce((sum, pool) => sum + from(pool), 0);
  const [group, special] = ["shared", "special"].map((kind) => drawn.find(({ field }) => field === kind));
  const spend = { ...Object.fromEntries(drawn.map((pool) => [pool.field, from(pool)])), group: group?.key, purpose: special?.key, roll };
  const ask = ({ key }, amount) => () => seat.act("ask_consent", { group: key, amount });
  const needsLeave = group && groups.find((it) => it.group === group.key).members.length > 1;

  return html`
    ${pools.map((pool) => html`<${Stepper} key="${pool.field} ${pool.key}" label="From ${pool.name}" value=${from(pool)}
      most=${Math.min(pool.holds, limits.spend_cap)} onChange=${(amount) => setPicks({ ...chosen, [pool.field]: { key: pool.key, amount } })} />`)}
    <${Tick} label="Roll action dice" on=${roll} onChange=${setRoll} />
    <div class="taps">
      ${needsLeave && html`<${Tap} key="ask" seat=${seat} onTap=${ask(group, from(group))}>Ask for ${from(group)}<//>`}
      <${Tap} key="spend" seat=${seat} primary off=${!total} onTap=${() => seat.act("spend_points", spend, () => setPicks({}))}>Spend ${total}<//>
    </div>
  `;
}

export const ActionDice = ({ faces }) =>
  faces.length > 0 && html`<${Thrown} roll=${{ faces }} text="Your action dice: +${faces.reduce((sum, face) => sum + face)}" />`;

export function Experience({ seat }) {
  const { experience, aspects } = seat.me;
  const [aspect, setAspect] = useDraft("aspect");
  const [typed, setTyped] = useDraft("experience");
  const amount = Number(typed || 1);
  const off = !Number.isInteger(amount) || amount < 1;
  const move = (type, aspect) => () => seat.act(type, { aspect, amount });
  if (!experience && !Object.keys(aspects).length) return null;
  return html`<details>
    <summary>Experience</summary>
    <${Field} label="How much" inputmode="numeric" placeholder="1" maxlength=${String(limitsOf("ready_experience", "amount").max).length} value=${typed} onInput=${setTyped} />
    ${off && html`<p class="error">Give a whole number, 1 or more.</p>`}
    <${Field} label="Aspect, such as skills" maxlength=${LONGEST_NAME} value=${aspect} onInput=${setAspect} />
    <div class="taps">
      <${Tap} seat=${seat} off=${off || !aspect.trim()} onTap=${move("ready_experience", aspect.trim())}>Ready experience<//>
      ${Object.keys(aspects).map((it) => html`<${Tap} key=${it} seat=${seat} off=${off} onTap=${move("spend_experience", it)}>Spend on ${it}<//>`)}
    </div>
  </details>`;
}
