// Who plays Overflow, and with how many stones.

import { FIELD_LIMITS, LONGEST_NAME } from "../../lib/constants.js";
import { limitsOf } from "../../lib/limits.js";
import { html, useState } from "../../lib/preact.js";
import { recall } from "../../lib/storage.js";
import { Button, Card, Field, Form, Switch } from "../kit.js";

const MAX_PLAYERS = limitsOf("start_overflow", "players").max;

const entrant = (name = "", stones = 6, bet = null) => ({ name, stones, bet: bet ?? 4 });

/** What the planner last worked out in this browser, if it is fit to use. */
function plannedBowls() {
  const kept = recall("bowls") ?? {};
  const fits = (key) => typeof kept[key] === "number" && kept[key] > 0 && kept[key] <= limitsOf("Bowls", key).max;
  const usable = Object.keys(FIELD_LIMITS.Bowls).filter(fits);
  return usable.length ? Object.fromEntries(usable.map((key) => [key, kept[key]])) : null;
}

export default function Start({ view: { overflow: last }, send }) {
  const [entrants, setEntrants] = useState(last ? last.players.map(({ name, bet }) => entrant(name, 6, bet)) : [entrant(), entrant(), entrant()]);
  const [variant, setVariant] = useState(last?.variant ?? false);
  const bind = (i, field) => ({
    value: entrants[i][field],
    onInput: ({ target: { value } }) => setEntrants((old) => old.map((it, at) => (at === i ? { ...it, [field]: value } : it))),
  });
  function start() {
    const players = entrants.map(({ name, stones, bet }, i) => ({
      player: `p${i + 1}`,
      name: name.trim() || `Player ${i + 1}`,
      stones: Number(stones),
      bet: variant ? Number(bet) : null,
    }));
    return send("start_overflow", { players, bowls: plannedBowls() });
  }
  const number = (i, field, label) => html`<${Field} class="figure" label=${label}>
    <input type="number" inputmode="numeric" required ...${limitsOf("Entrant", field)}
      aria-label="${label} of player ${i + 1}" ...${bind(i, field)} />
  <//>`;
  return html`<${Card} title=${last ? "Play again" : "Start a game"}>
    <${Form} onSubmit=${start}>
      ${entrants.map((_, i) => html`<div class="row fields">
        <${Field} label="Player ${i + 1}"><input maxlength=${LONGEST_NAME} placeholder="Name" autocomplete="off" ...${bind(i, "name")} /><//>
        ${number(i, "stones", "Stones")}${variant && number(i, "bet", "Bet")}
        <${Button} aria-label="Remove player ${i + 1}" disabled=${entrants.length === 1}
          onClick=${() => setEntrants(entrants.filter((_, other) => other !== i))}>×<//>
      </div>`)}
      <${Switch} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${variant} onChange=${setVariant} />
      <div class="row even">
        <${Button} disabled=${entrants.length === MAX_PLAYERS} onClick=${() => setEntrants([...entrants, entrant("", entrants.at(-1).stones)])}>Add a player<//>
        <${Button} type="submit" class="primary">Start<//>
      </div>
      <small>${plannedBowls() ? "The gauges will follow your plan in" : "For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`;
}
