// The rules in brief.

import { ODDS } from "../../lib/constants.js";
import { html } from "../../lib/preact.js";
import { Card } from "../kit.js";

const COUNTS = Object.keys(ODDS);

const TOPICS = {
  "The four actions": [
    "Add a die when the party spends time. Several characters busy at once cost only one.",
    "Roll when they take a risk. The dice go back in; an empty pool rolls one die.",
    "Add and roll when a deed is both slow and rash.",
    "A sixth die clears the pool: all six are rolled, and it empties.",
    "Our house rule: Clear does the same with fewer dice, to end a stretch early.",
  ],
  Complications: [
    "However many 1s a roll shows, it brings one Complication.",
    "A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.",
    "Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still.",
  ],
  "Tension Clock": [
    "Daily is six Watches from dawn. Delve is about an hour of close exploring.",
    "Every roll is secret, and time is told in loose words.",
    "Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too.",
  ],
  "Tension Pool and Time Pool": [
    "The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.",
    "A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.",
    "Each clear takes a full pool's time off an effect. Our house rule: one may count dice instead, and each die takes its own time off.",
    "Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour.",
  ],
};

export default function Rules() {
  return html`<${Card} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${COUNTS.map((count) => html`<th scope="col">${count}</th>`)}</tr></thead>
      <tbody><tr>${COUNTS.map((count) => html`<td>${ODDS[count].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(TOPICS).map(
        ([topic, points], i) => html`<details open=${i === 0}>
          <summary>${topic}</summary>
          <ul>${points.map((point) => html`<li>${point}</li>`)}</ul>
        </details>`,
      )}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`;
}
