// The virtual vessel's card: the bowls, and what a hand can do to them.

import { post } from "../lib/api.js";
import { countedOrNo } from "../lib/counting.js";
import { useLive } from "../lib/live.js";
import { html, useEffect, useRef, useState } from "../lib/preact.js";
import { Bowls } from "./bowls.js";

const ROUTE = "/api/sim/vessel";
const STONES_G = [4, 8, 20, 60];
const POURS_G = [30, 100, 500];
const HELD_G = 6;
const HELD_MS = 180;
const BOAT = { floats: "The Boat floats", grounded: "The Boat is aground", swamped: "The Boat has sunk" };

function described({ boat, stones, outlines, level_mm, tray_g, plugged }) {
  const aboard = stones.filter((stone) => stone.in_boat).length;
  const room = Math.round(outlines.vessel.at(-1)[1] - level_mm);
  return [
    `${BOAT[boat]}, with ${countedOrNo(aboard, "stone").toLowerCase()}.`,
    room > 0 ? `The water is ${room} mm under the rim.` : "The water is at the rim.",
    tray_g >= 1 && `${Math.round(tray_g)} g ran into the tray.`,
    !plugged && "The pod is unplugged.",
  ].filter(Boolean).join(" ");
}

/** Pours by small helpings, so that a page that dies cannot leave the water running. */
function HoldToPour({ pour, disabled }) {
  const [held, setHeld] = useState(false);
  const pressed = useRef(false);
  const stop = () => setHeld(false);
  const activates = (event) => event.key === " " || event.key === "Enter";

  useEffect(() => {
    if (!held || disabled) return;
    const timer = setInterval(() => pour(HELD_G), HELD_MS);
    addEventListener("blur", stop);
    return () => {
      clearInterval(timer);
      removeEventListener("blur", stop);
    };
  }, [held, disabled]);

  function start() {
    pour(HELD_G);
    setHeld(true);
  }

  function onPointerDown(event) {
    if (event.button !== 0) return;
    pressed.current = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    start();
  }

  function onKeyDown(event) {
    if (!activates(event)) return;
    event.preventDefault();
    if (!event.repeat) start();
  }

  // A screen reader's click has no press to hold, and pours one splash.
  function onClick() {
    if (!pressed.current) pour(POURS_G[0]);
    pressed.current = false;
  }

  return html`
    <button type="button" class="button hold ${held ? "primary" : ""}" aria-disabled=${disabled}
      onPointerDown=${onPointerDown} onLostPointerCapture=${stop} onBlur=${stop}
      onKeyDown=${onKeyDown} onKeyUp=${(event) => activates(event) && (event.preventDefault(), stop())}
      onClick=${onClick} onContextMenu=${(event) => event.preventDefault()}>Hold to pour</button>
  `;
}

export function Vessel({ live }) {
  const { view: scene } = useLive(`${ROUTE}/live`, ROUTE);
  const [error, setError] = useState("");
  const lastDeed = useRef(Promise.resolve());
  const said = useRef("");

  function act(deed, grams) {
    if (!live) return;
    lastDeed.current = lastDeed.current
      .then(() => post(ROUTE, { do: deed, grams }))
      .then(() => setError(""), (failure) => setError(failure.message));
  }

  const deed = (text, name, grams, label) => html`
    <button type="button" class="button" aria-label=${label} aria-disabled=${!live}
      onClick=${() => act(name, grams)}>${text}</button>
  `;
  const row = (title, buttons) => html`
    <div class="deeds" role="group" aria-label=${title}><h3>${title}</h3><div>${buttons}</div></div>
  `;

  // Read out once the water is still, not at every millimetre.
  if (scene && !scene.pouring && !scene.spilling) said.current = described(scene);

  return html`
    <section class="card vessel" aria-labelledby="vessel-title">
      <h2 id="vessel-title">The Vessel and the Boat</h2>
      ${scene ? html`<${Bowls} scene=${scene} label="The bowls in section, on a weight sensor above a tray" />` : html`<div class="bowls"></div>`}
      <p class="state" aria-hidden="true">${scene && described(scene)}</p>
      <p class="spoken" aria-live="polite">${said.current}</p>
      ${row("Stones", [
        ...STONES_G.map((grams) => deed(`${grams} g`, "stone", grams, `Drop a stone of ${grams} g`)),
        deed("Miss", "miss", undefined, "Miss the Boat"),
        deed("Fish out", "remove", undefined, "Fish out a stone"),
      ])}
      ${row("Water", [
        html`<${HoldToPour} pour=${(grams) => act("pour", grams)} disabled=${!live} />`,
        ...POURS_G.map((grams) => deed(`${grams} g`, "pour", grams, `Pour ${grams} g`)),
      ])}
      ${row("Table", [
        deed("Bump", "bump"),
        scene?.plugged === false ? deed("Plug in", "plug") : deed("Unplug", "unplug"),
        deed("Fresh bowls", "reset"),
      ])}
      <p class="error" role="alert">${error}</p>
      <p class="muted note">The sensor cannot feel a miss or a sinking: step to those with SCALE.</p>
    </section>
  `;
}
