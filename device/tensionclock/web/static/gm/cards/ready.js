// Ready Pools: the conflict, everyone's pools, and the house rules.

import { nameOf } from "../../lib/characters.js";
import { PERIODS } from "../../lib/constants.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card, Confirm } from "../kit.js";
import { Entry, Fold, Rolled, number, useLatestRoll } from "./economy.js";
import { Character } from "./ready_character.js";
import { Group, NewGroup } from "./ready_groups.js";

// A conflict is ended by a command of its own.
const LONGER_PERIODS = PERIODS.filter((period) => period !== "conflict");
const HOUSE_RULES = {
  least_per_move: "Least per move",
  most_per_move: "Most per move",
  spend_cap: "Most in one spend",
  per_adventure: "Points per adventure",
  capacity: "Capacity (0: no limit)",
};

export default function Ready({ view, send }) {
  const { round, limits } = view.ready_pools;
  const [latest, setLatest] = useLatestRoll(view, "spend");

  async function spend(fields) {
    const reply = await send("spend_points", fields);
    const roll = reply?.rolls[0];
    // A hidden character's spend makes no news, so its dice are only in the reply.
    if (roll && !view.characters.find((it) => it.character === fields.character).shown) {
      const bonus = roll.faces.reduce((sum, face) => sum + face);
      setLatest({ roll, text: `${nameOf(view, fields.character)}, unseen: +${bonus}` });
    }
    return reply;
  }

  const shared = { view, send, spend };
  return html`<${Card} title="Ready Pools" class="economy" aside=${round > 0 && html`<b>Round ${round}</b>`}>
    <div class="row even">
      ${round
        ? html`<${Button} key="next" class="primary" onClick=${() => send("next_round")}>Next round<//>
            <${Confirm} label="End the conflict" yes="End it" onConfirm=${() => send("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`
        : html`<${Button} key="start" class="primary" onClick=${() => send("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!view.characters.length && html`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${view.characters.map((it) => html`<${Character} key=${it.character} who=${it} ...${shared} />`)}
      ${view.groups.map((it) => html`<${Group} key="group ${it.group}" pool=${it} ...${shared} />`)}
    </ul>
    <${Rolled} latest=${latest} />
    <div>
      <${NewGroup} view=${view} send=${send} />
      <${Fold} title="End a scene, subplot or adventure">
        <div class="row even">
          ${LONGER_PERIODS.map(
            (period) => html`<${Confirm} label="End the ${period}" yes="End it"
              question="End the ${period}? Group pools that last no longer lose their points."
              onConfirm=${() => send("end_period", { period })} />`,
          )}
        </div>
      <//>
      <${Fold} title="Limits">
        <${Entry} submit="Save the limits" onSave=${(_, changed) => send("configure_ready_pools", changed)}
          fields=${Object.entries(HOUSE_RULES).map(
            ([name, label]) => number(name, label, limits[name], limitsOf("configure_ready_pools", name)),
          )} />
      <//>
    </div>
  <//>`;
}
