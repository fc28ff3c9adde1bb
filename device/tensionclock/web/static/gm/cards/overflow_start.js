// Who plays Overflow, and with how many stones.

import { FIELD_LIMITS, LONGEST_NAME } from "../../lib/constants.js";
import { limitsOf } from "../../lib/limits.js";
import { html } from "../../lib/preact.js";
import { recall, remember } from "../../lib/storage.js";
import { Button, Card, Field, Form, Switch, useCampaignState } from "../kit.js";

const MAX_PLAYERS = limitsOf("start_overflow", "players").max;

const USUAL = { players: 3, stones: 6, bet: 4 };

/** What the planner last worked out in this browser, if it is fit to use. */
function plannedBowls() {
  const kept = recall("bowls") ?? {};
  const fits = (key) => typeof kept[key] === "number" && kept[key] > 0 && kept[key] <= limitsOf("Bowls", key).max;
  const usable = Object.keys(FIELD_LIMITS.Bowls).filter(fits);
  return usable.length ? Object.fromEntries(usable.map((key) => [key, kept[key]])) : null;
}

export default function Start({ view: { overflow: last }, send }) {
  // A plan's deal is for one game. From then on, each game passes its own to the next.
  const deal = recall("deal");
  const before = last?.players.map(({ name, dealt, bet }) => ({ name, dealt, lastBet: bet }));
  // A row holds only what was typed, so that a plan made meanwhile fills in the rest.
  const [edited, setRows] = useCampaignState("Overflow's players", null);
  const rows = edited ?? before ?? Array.from({ length: deal?.players ?? USUAL.players }, () => ({}));
  const entrants = rows.map((row) => {
    const stones = row.stones ?? deal?.stones ?? row.dealt ?? USUAL.stones;
    return { name: row.name ?? "", stones, bet: row.bet ?? Math.min(row.lastBet ?? USUAL.bet, stones || 1) };
  });
  const [variant, setVariant] = useCampaignState("Overflow's variant", last?.variant ?? false);
  const bind = (i, field) => ({
    value: entrants[i][field],
    onInput: ({ target: { value } }) => setRows((old) => (old ?? rows).map((it, at) => (at === i ? { ...it, [field]: value } : it))),
  });
  async function start() {
    const players = entrants.map(({ name, stones, bet }, i) => ({
      player: `p${i + 1}`,
      name: name.trim() || `Player ${i + 1}`,
      stones: Number(stones),
      bet: variant ? Number(bet) : null,
    }));
    if (await send("start_overflow", { players, bowls: plannedBowls() })) remember("deal", null);
  }
  const number = (i, field, label, limits) => html`<${Field} class="figure" label=${label}>
    <input type="number" inputmode="numeric" required ...${limitsOf("Entrant", field)} ...${limits}
      aria-label="${label} of player ${i + 1}" ...${bind(i, field)} />
  <//>`;
  return html`<${Card} title=${last ? "Play again" : "Start a game"}>
    <${Form} onSubmit=${start}>
      ${entrants.map((_, i) => html`<div class="row fields">
        <${Field} label="Player ${i + 1}"><input maxlength=${LONGEST_NAME} placeholder="Name" autocomplete="off" ...${bind(i, "name")} /><//>
        ${number(i, "stones", "Stones")}${variant && number(i, "bet", "Bet", { max: entrants[i].stones })}
        <${Button} aria-label="Remove player ${i + 1}" disabled=${entrants.length === 1}
          onClick=${() => setRows(rows.filter((_, other) => other !== i))}>×<//>
      </div>`)}
      <${Switch} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${variant} onChange=${setVariant} />
      <div class="row even">
        <${Button} disabled=${entrants.length === MAX_PLAYERS} onClick=${() => setRows([...rows, { stones: rows.at(-1).stones, dealt: rows.at(-1).dealt }])}>Add a player<//>
        <${Button} type="submit" class="primary">Start<//>
      </div>
      <small>${plannedBowls() ? "The gauges will follow your plan in" : "For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`;
}
