// The way into Overflow, and back to whichever mode had the ring.

import { command } from "../lib/api.js";
import { html } from "../lib/preact.js";

export function ModeSwitch({ view, live, onError }) {
  const playing = view?.mode === "overflow";

  function change() {
    if (!live) return;
    command("set_mode", { mode: playing ? view.dice_mode : "overflow" })
      .then(() => onError(""), (failure) => onError(failure.message));
  }

  return html`
    <button type="button" class="button switch" aria-disabled=${!live} onClick=${change}>
      ${playing ? "Back to the dice" : "Play Overflow"}
    </button>
  `;
}
