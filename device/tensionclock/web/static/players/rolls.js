// The dice that were thrown, and those about to be.

import { Faces } from "../lib/clock.js";
import { dice } from "../lib/counting.js";
import { html } from "../lib/preact.js";

function verdict({ count, complication }) {
  if (complication === null) return `${dice(count)}, in secret. Only the GM knows.`;
  return complication ? "A Complication!" : "No Complication.";
}

export const LastRoll = ({ view: { last_roll: roll } }) => html`
  <section class="card last-roll">
    <h2>Last roll</h2>
    <${Faces} roll=${roll} />
    <p class=${roll.complication ? "error" : "muted"}>${verdict(roll)}</p>
  </section>
`;
LastRoll.when = (view) => view.last_roll && !view.awaiting && view.mode !== "overflow";

export const AwaitedDice = ({ view: { awaiting } }) => html`
  <section class="card awaited">
    <h2>Dice in hand</h2>
    <${Faces} roll=${{ count: awaiting.count, faces: null }} />
    <p>The GM is throwing ${dice(awaiting.count)}${awaiting.secret ? ", in secret" : ""}.</p>
  </section>
`;
AwaitedDice.when = (view) => view.awaiting;

export const Thrown = ({ roll, text }) => html`<p class="news-dice"><${Faces} roll=${roll} /> <span>${text}</span></p>`;

/** The latest action dice or fortune roll that still stands. */
export const keptRoll = (view, kind) => view.kept_news.find(({ news }) => news.kind === kind)?.news;
