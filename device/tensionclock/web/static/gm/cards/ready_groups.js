// Group pools: who wants to spend, who agrees, and opening a new one.

import { nameOf } from "../../lib/characters.js";
import { PERIODS } from "../../lib/constants.js";
import { Chips } from "../../lib/counters.js";
import { html } from "../../lib/preact.js";
import { Confirm, toast } from "../kit.js";
import { Act, Entry, Fold, newKey, oneOf, text, tick } from "./economy.js";

const LASTS = PERIODS.map((period) => [period, `${/^[aeiou]/.test(period) ? "An" : "A"} ${period}`]);

function Request({ pool, spender, view, send, spend }) {
  const { group } = pool;
  const name = nameOf(view, spender);
  const amount = pool.asks[spender];
  const answers = pool.consents[spender] ?? {};
  const others = pool.members.filter((key) => key !== spender);
  const lacking = others.filter((key) => !answers[key]);
  const answer = (character, given) => send("consent", { group, character, spender, given, amount });
  const ask = (points) => send("ask_consent", { group, character: spender, amount: points });
  return html`<div class="stack waiting" role="group" aria-label="${name}'s request">
    <div class="row">
      <b class="grow">${name} asks for ${amount}</b>
      ${amount < Math.min(pool.ready, view.ready_pools.limits.spend_cap) &&
      html`<${Act} of=${name} label="One more" onClick=${() => ask(amount + 1)} />`}
      <${Act} of=${name} label="Withdraw" onClick=${() => ask(0)} />
    </div>
    ${others.map(
      (key) => html`<div class="row">
        <span class="grow">${nameOf(view, key)}</span>
        ${[["Agrees", true], ["Refuses", false]].map(
          ([label, given]) => html`<${Act} of=${nameOf(view, key)} label=${label}
            aria-pressed=${answers[key] === given} onClick=${() => answer(key, given)} />`,
        )}
      </div>`,
    )}
    <div class="row even">
      ${others.length > 1 &&
      html`<${Act} of=${name} label="All agree" disabled=${!lacking.length}
        onClick=${() => lacking.forEach((key) => answer(key, true))} />`}
      <${Act} of=${name} label="Spend ${amount} from ${pool.name}" class="primary" disabled=${lacking.length > 0}
        onClick=${() => spend({ character: spender, group, shared: amount })} />
    </div>
  </div>`;
}

export function Group({ pool, view, send, spend }) {
  const { group, name } = pool;
  return html`<li class="stack" aria-label=${name}>
    <div class="row">
      <h3 class="grow">${name}<small>${pool.members.map((key) => nameOf(view, key)).join(", ")} · for the ${pool.lasts}</small></h3>
      <${Chips} kind="group" label="Group" count=${pool.ready} />
    </div>
    <div class="row">
      ${pool.members.filter((key) => pool.ready && !pool.asks[key]).map(
        (character) => html`<${Act} of=${name} label="${nameOf(view, character)} asks"
          onClick=${() => send("ask_consent", { group, character })} />`,
      )}
    </div>
    ${Object.keys(pool.asks).map(
      (key) => html`<${Request} key=${key} pool=${pool} spender=${key} view=${view} send=${send} spend=${spend} />`,
    )}
    <${Fold} title="More for ${name}">
      <${Confirm} label="Remove the pool" class="danger" question="Remove ${name}? Its points are lost."
        yes="Remove it" onConfirm=${() => send("remove_group_pool", { group })} />
    <//>
  </li>`;
}

export function NewGroup({ view, send }) {
  function open({ name, lasts, ...ticked }) {
    const members = view.characters.map((it) => it.character).filter((key) => ticked[`in ${key}`]);
    if (!members.length) return void toast("Tick at least one member.");
    return send("add_group_pool", { group: newKey(), name, lasts, members });
  }
  return html`<${Fold} title="New group pool">
    <${Entry} submit="Open the pool" onSave=${open} fields=${[
      text("name", "Pool's name", "", { wide: false }),
      oneOf("lasts", "Lasts for", LASTS),
      ...view.characters.map((it) => tick(`in ${it.character}`, it.name, it.side === "party")),
    ]} />
  <//>`;
}
