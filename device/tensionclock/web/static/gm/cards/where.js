// Where the party is, in one tap.

import { BUILT_IN_PLACES } from "../../lib/constants.js";
import { html, useState } from "../../lib/preact.js";
import { Button, Captioned, Card, toast } from "../kit.js";
import { SCALE_NAMES, presentScale } from "./places.js";

const FEW = 9;

export default function Where({ view, send }) {
  const [all, setAll] = useState(false);
  const elsewhere = ({ scale }) => Boolean(scale) && scale !== presentScale(view);
  const names = new Set([...Object.keys(BUILT_IN_PLACES), ...Object.keys(view.places)]);
  const known = { ...BUILT_IN_PLACES, ...view.places };
  const places = [...names].map((name) => ({ name, ...known[name] })).sort((a, b) => elsewhere(a) - elsewhere(b));
  const shown = places.filter(({ name }, i) => all || i < FEW || name === view.where);

  async function go(place) {
    if (place.name === view.place || !(await send("set_place", { name: place.name }))) return;
    if (elsewhere(place)) toast(`Hits will draw from ${place.name} on the ${SCALE_NAMES[place.scale]}.`);
  }
  return html`<${Card} title="Where" class="scene" aside=${!view.where && html`<small>No named place</small>`}>
    <div class="row taps">
      ${shown.map(
        (place) => html`<${Captioned} key=${place.name} aria-pressed=${place.name === view.where}
          caption=${elsewhere(place) && `on the ${SCALE_NAMES[place.scale]}`} onClick=${() => go(place)}>${place.name}<//>`,
      )}
      ${places.length > FEW &&
      html`<${Button} aria-expanded=${all} onClick=${() => setAll(!all)}>${all ? "Fewer" : `All ${places.length} places`}<//>`}
    </div>
  <//>`;
}
