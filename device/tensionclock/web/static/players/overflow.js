// A game of Overflow: the move in hand, how the last one went, and who has what left.

import { Ending, Holdings, LastResult } from "../lib/bowls.js";
import { disaster, doing, overflowGame } from "../lib/overflow.js";
import { html } from "../lib/preact.js";

export const TheEnd = ({ view }) => html`
  <section class="card fate"><h2>The ending</h2><${Ending} game=${view.overflow} /></section>
`;
TheEnd.when = (view) => overflowGame(view)?.ended;

export const LastRound = ({ view }) => html`
  <section class="card fate"><h2>The last round</h2><p>${disaster(view.overflow)}</p></section>
`;
LastRound.when = (view) => overflowGame(view)?.last_round;

export const Declared = ({ view: { overflow: game } }) => html`
  <section class="card awaited"><h2>Declared</h2><p class="declared">${doing(game, game.declared)}</p></section>
`;
Declared.when = (view) => overflowGame(view)?.declared;

export const LastMove = ({ view }) => html`
  <section class="card"><h2>Last result</h2><${LastResult} game=${view.overflow} /></section>
`;
LastMove.when = (view) => overflowGame(view)?.last && !view.overflow.ended && !view.overflow.declared;

export const OverflowPlayers = ({ view }) => html`
  <section class="card ${view.overflow.players.length > 6 ? "crowd" : ""}">
    <h2>Players</h2>
    <ul class="rows">
      ${view.overflow.players.map((player) => html`<li><span>${player.name}</span> <${Holdings} player=${player} /></li>`)}
    </ul>
  </section>
`;
OverflowPlayers.when = overflowGame;
