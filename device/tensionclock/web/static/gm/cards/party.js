// Party Tension: what the party has, why it gains more, and all that it buys.

import { Chips } from "../../lib/counters.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { Button, Card } from "../kit.js";
import { Entry, Fold, lines, number, text } from "./economy.js";
import { Bars, NewBar } from "./party_bars.js";
import { Breaks, NewBreak } from "./party_breaks.js";
import { Artefacts, ArtefactSetup, Interlude, NewInterlude } from "./party_interlude.js";

export default function Party(props) {
  const { view: { party }, send } = props;
  return html`<${Card} title="Party Tension" class="economy"
    aside=${html`<${Chips} kind="tension" label="Tension" count=${party.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${party.reasons.map(
        (reason) => html`<${Button} class="reason" onClick=${() => send("gain_tension", { reason })}><b>+1</b> ${reason}<//>`,
      )}
    </div>
    <${Breaks} ...${props} />
    ${party.interlude && html`<${Interlude} ...${props} />`}
    <${Bars} ...${props} />
    <${Artefacts} ...${props} />
    <div>
      <${NewBreak} ...${props} />
      ${!party.interlude && html`<${NewInterlude} ...${props} />`}
      <${NewBar} ...${props} />
      <${ArtefactSetup} ...${props} />
      <${Fold} title="Gain for another reason">
        <${Entry} submit="Gain" onSave=${(fields) => send("gain_tension", fields)} fields=${[
          text("reason", "Reason", "", { ...limitsOf("gain_tension", "reason"), required: false }),
          number("amount", "Tension gained", 1, limitsOf("gain_tension", "amount")),
        ]} />
      <//>
      <${Fold} title="Count, reasons and activities">
        <${Entry} submit="Save party Tension" onSave=${(_, changed) => send("configure_party_tension", changed)}
          fields=${[
            lines("reasons", "Reasons, one a line", party.reasons),
            lines("activities", "Usual activities, one a line", party.activities),
            number("tension", "The party has", party.tension, limitsOf("configure_party_tension", "tension")),
          ]} />
      <//>
    </div>
  <//>`;
}
