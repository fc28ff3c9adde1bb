// Every gesture, each of which plays its real button edges when clicked.

import { HOLD_SECONDS } from "../lib/constants.js";
import { html, useState } from "../lib/preact.js";
import { chord, hold, tap } from "./holds.js";

const HOLD_MS = HOLD_SECONDS * 1000 + 300;
const PEEK_MS = HOLD_MS + 2200;

const tapping = (button, does) => ({ does, buttons: [button], steps: tap(button) });
const holding = (button, does, ms = HOLD_MS) => ({ does, buttons: [button], steps: hold(button, ms) });
const together = (first, second, does) => ({ does, buttons: [first, second], steps: chord(first, second) });

const GROUPS = [
  {
    title: "Tap",
    gestures: [
      tapping("add", "Add a die; the sixth rolls all"),
      tapping("roll", "Roll the dice and keep them"),
      tapping("clear", "Roll, then empty the pool"),
      tapping("scale", "Choose the next clock or scale"),
    ],
  },
  {
    title: "Hold for a second",
    gestures: [
      holding("add", "Let time pass"),
      holding("roll", "Peek at the secret roll", PEEK_MS),
      holding("clear", "Undo"),
      holding("scale", "Open the menu"),
    ],
  },
  {
    title: "Press together",
    gestures: [
      together("add", "roll", "Add a die and roll"),
      together("roll", "clear", "Reveal a Complication"),
      together("add", "scale", "Pause or resume"),
    ],
  },
  {
    title: "Tap while peeking",
    gestures: [
      {
        does: "Dismiss a Complication",
        buttons: ["clear"],
        steps: [["roll", true, HOLD_MS + 900], ["clear", true, 90], ["clear", false, 1200], ["roll", false, 0]],
      },
    ],
  },
];

const OVERFLOW_GROUPS = [
  {
    title: "On a player's turn",
    gestures: [
      tapping("scale", "Pick the next player"),
      tapping("add", "Declare Resolve, then drop a stone"),
      tapping("roll", "Declare Stamina, then pour"),
    ],
  },
  {
    title: "Once the move is made",
    gestures: [
      tapping("add", "Confirm the outcome shown"),
      tapping("roll", "Step to another outcome"),
      tapping("clear", "Call the move off"),
    ],
  },
  {
    title: "After a failure or a critical",
    gestures: [
      tapping("scale", "Pick who resists"),
      tapping("add", "Resist, or try for a stone"),
      tapping("clear", "Let it stand"),
    ],
  },
  {
    title: "Hold for a second",
    gestures: [holding("clear", "Undo"), holding("scale", "Empty a glass, end the game or calibrate")],
  },
];

export function Guide({ overflow, holds, live, onTry }) {
  const [playing, setPlaying] = useState(null);

  async function play(gesture) {
    if (playing || !live) return;
    setPlaying(gesture);
    onTry();
    await holds.play(gesture.steps);
    setPlaying(null);
  }

  const row = (gesture) => html`
    <li>
      <button
        type="button"
        class="gesture ${gesture === playing ? "playing" : ""}"
        aria-disabled=${!live || !!playing}
        onClick=${() => play(gesture)}
      >
        <span class="chips">
          ${gesture.buttons.map((name) => html`<span class="chip ${name}">${name}</span>${" "}`)}
        </span>
        <span class="does">${gesture.does}</span>${" "}
        <span class="try">Try</span>
      </button>
    </li>
  `;

  return html`
    <section class="card guide" aria-labelledby="guide-title">
      <h2 id="guide-title">Gestures</h2>
      ${(overflow ? OVERFLOW_GROUPS : GROUPS).map(({ title, gestures }) => html`
        <h3>${title}</h3>
        <ul aria-label=${title}>${gestures.map(row)}</ul>
      `)}
      <p class="muted">
        ${overflow && "With no game under way, ADD starts one. "}
        In a menu, SCALE is next, ROLL is previous, ADD chooses and CLEAR goes back.
      </p>
    </section>
  `;
}
