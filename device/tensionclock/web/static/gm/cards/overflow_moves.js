// Declaring a move, and ruling on it.

import { Holdings } from "../../lib/bowls.js";
import { OUTCOMES, OUTCOME_NAMES } from "../../lib/constants.js";
import { doing, passed, playerOf } from "../../lib/overflow.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";
import { Button, Card, Choice, Confirm } from "../kit.js";

const MOVE_NAMES = { resolve: "Resolve", stamina: "Stamina", resist: "Resist", reclaim: "Try for a stone" };
const WEIGHS = { resolve: "stone", stamina: "pour", resist: "stone", reclaim: "removed" };
const ADDED = [["stone", "A stone"], ["pour", "A pour"]];
const SENSED = { stone: "a stone", pour: "a pour", removed: "something taken out", overflow: "an overflow" };

const isTest = (move) => move === "resolve" || move === "stamina";
const sensedWords = ({ kind, grams }) =>
  `The sensor felt ${SENSED[kind]}${kind === "overflow" ? "" : `, ${grams.toFixed(1)} g`}.`;

function may(game, { player, broken, sunk, stones, afloat }, move) {
  if (move === "resolve") return !broken && !sunk;
  if (move === "resist") return game.resistible !== null && game.resistible !== player && stones > 0 && !sunk;
  if (move === "reclaim") return game.reclaimer === player && (game.variant ? afloat : game.boat_stones) > 0;
  return true;
}

/** With an empty glass no Test can pass, whatever the sensor says. */
const doomed = (player, move, outcome) => player.glass_empty && isTest(move) && passed(outcome);
/** A splash can weigh like a stone, but only a try for a stone takes weight away. */
const fits = (suggestion, move) => suggestion && (suggestion.kind === "overflow" || (suggestion.kind === "removed") === (move === "reclaim"));

/** The likeliest outcome, or null if nothing points to one. */
function ruling(game, player, move, suggestion) {
  const sensed = fits(suggestion, move) ? suggestion.outcome : null;
  if (sensed && doomed(player, move, sensed)) return "exhausted";
  const brimful = game.overflowed && move === "stamina" && !player.glass_empty;
  return brimful ? "overflowed" : sensed;
}

/** The measured weight goes with any ruling, provided that it is the weight of this move. */
function rule(send, { player }, move, outcome, suggestion) {
  const fields = { player, outcome, grams: (fits(suggestion, move) && suggestion.grams) || null };
  if (isTest(move)) return send("overflow_test", { ...fields, using: move });
  return send(move === "resist" ? "resist" : "reclaim_stone", fields);
}

function Ruling({ game, sensed: { suggestion, moving, link }, send }) {
  const { move } = game.declared;
  const player = playerOf(game, game.declared.player);
  const outcomes = OUTCOMES[move].filter((outcome) => !doomed(player, move, outcome));
  const suggested = ruling(game, player, move, suggestion);
  const waiting = link === "connected" ? "The sensor is waiting." : "How did it go?";
  const top = useRef();
  useEffect(() => top.current.closest("section").scrollIntoView({ block: "nearest" }), []);
  // The suggestion lights a button where it stands, so that nothing moves under the thumb.
  return html`<${Card} class="throw" title=${doing(game, game.declared)}
    aside=${html`<${Button} onClick=${() => send("withdraw_declaration")}>Call off<//>`}>
    <p ref=${top} class=${suggestion ? "" : "muted"} role="status">
      ${moving ? "Weighing…" : suggestion ? sensedWords(suggestion) : waiting}
    </p>
    <div class="pairs outcomes">
      ${outcomes.map((outcome) => html`<${Button} class=${outcome === suggested ? "primary" : passed(outcome) ? "passed" : ""}
        onClick=${() => rule(send, player, move, outcome, suggestion)}>
        ${outcome === suggested && "Confirm: "}${OUTCOME_NAMES[outcome]}
      <//>`)}
    </div>
  <//>`;
}

/** Something was weighed with nothing declared: offer every move that it could have been. */
function Undeclared({ game, suggestion, send }) {
  const [corrected, correct] = useState(null);
  const kind = suggestion.kind === "removed" ? "removed" : (corrected ?? WEIGHS[suggestion.using] ?? "pour");
  const settle = (...command) => (correct(null), send(...command));
  const offers = Object.keys(WEIGHS)
    .filter((move) => WEIGHS[move] === kind)
    .flatMap((move) => game.players.filter((player) => may(game, player, move)).map((player) => ({ player, move })));
  return html`<${Card} class="throw" title="${OUTCOME_NAMES[kind === "pour" && game.overflowed ? "overflowed" : suggestion.outcome]}?"
    aside=${html`<${Button} onClick=${() => settle("ignore_weight")}>Ignore<//>`}>
    <p role="status">${sensedWords(suggestion)} ${offers.length ? "Whose was it?" : "Nobody can make that move."}</p>
    ${kind !== "removed" && html`<${Choice} label="It was" options=${ADDED} value=${kind} onChoose=${correct} />`}
    <div class="pairs outcomes">
      ${offers.map(({ player, move }) => html`<${Button} class="primary"
        onClick=${() => rule(settle, player, move, ruling(game, player, move, suggestion), suggestion)}>
        ${doing(game, { player: player.player, move })}
      <//>`)}
    </div>
  <//>`;
}

function Player({ game, player, send }) {
  const { name } = player;
  const declare = (move, extra) => html`<${Button} class=${extra} aria-label="${name}: ${MOVE_NAMES[move]}"
    disabled=${!may(game, player, move)} onClick=${() => send("declare", { player: player.player, move })}>${MOVE_NAMES[move]}<//>`;
  return html`<li class="entrant">
    <p><b>${name}</b> <${Holdings} player=${player} /></p>
    <div class="row even">
      ${declare("resolve", "of-boat")}${declare("stamina", "of-water")}
      ${["resist", "reclaim"].map((move) => may(game, player, move) && declare(move, "primary"))}
    </div>
  </li>`;
}

function Players({ game, send }) {
  const drinkers = game.players.filter((player) => !player.glass_empty);
  return html`<${Card} class="pending" title="Players">
    <ul class="rows">${game.players.map((player) => html`<${Player} key=${player.player} game=${game} player=${player} send=${send} />`)}</ul>
    ${drinkers.length > 0 && html`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${drinkers.map(({ player, name }) => html`<${Button} key=${player} onClick=${() => send("empty_glass", { player })}>${name}'s glass<//>`)}
      </div>
    </details>`}
    <${Confirm} class=${game.last_round ? "primary" : ""} label="End the game" yes="End it" onConfirm=${() => send("end_overflow")}
      question=${game.last_round ? "End the game? This fixes its ending." : "The Boat floats and the water holds. End the game even so?"} />
  <//>`;
}

export default function Moves({ view: { overflow: game, sensed, news }, send }) {
  const ruled = useRef(null);
  // A double tap must not count as two Tests.
  async function once(type, fields) {
    if (ruled.current === news.beat) return;
    ruled.current = news.beat;
    await send(type, fields);
    ruled.current = null;
  }
  if (game.declared) return html`<${Ruling} game=${game} sensed=${sensed} send=${once} />`;
  return html`${sensed.suggestion && html`<${Undeclared} game=${game} suggestion=${sensed.suggestion} send=${once} />`}
    <${Players} game=${game} send=${send} />`;
}
