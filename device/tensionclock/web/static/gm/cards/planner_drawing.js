// The two bowls in cross-section, to scale, with the empty Boat at rest.

import { html } from "../../lib/preact.js";

const WIDTH = 340;
const MAX_HEIGHT = 190;
const MARGIN = 26;

export function Drawing({ plan: { drawing, start_mm, floats } }) {
  const rim = drawing.vessel.at(-1);
  const top = Math.max(drawing.vessel_height, drawing.boat_bottom + drawing.boat_height);
  const unitsPerMm = Math.min((WIDTH - 20) / (2 * rim), MAX_HEIGHT / top);
  const x = (mm) => WIDTH / 2 + mm * unitsPerMm;
  const y = (mm) => 8 + (top - mm) * unitsPerMm;
  const outline = (radii, height, bottom) => {
    const side = (sign) =>
      radii.map((radius, step) => `${x(sign * radius)},${y(bottom + (height * step) / (radii.length - 1))}`);
    return [...side(-1).reverse(), ...side(1)].join(" ");
  };
  const vessel = outline(drawing.vessel, drawing.vessel_height, 0);
  const boat = outline(drawing.boat, drawing.boat_height, drawing.boat_bottom);
  const rest = floats ? "afloat" : drawing.swamped ? "under water" : "on the bottom";
  const rule = y(0) + 14;
  return html`<svg class="plan-drawing" viewBox="0 0 ${WIDTH} ${rule + MARGIN - 6}" role="img"
    aria-label="The Vessel, filled to ${drawing.fill_label}, with the Boat ${rest}">
    <clipPath id="plan-vessel"><polygon points=${vessel} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${y(drawing.level)} width=${WIDTH} height=${drawing.level * unitsPerMm} />
      <path class="plan-surface" d="M0 ${y(drawing.level)}H${WIDTH}" />
    </g>
    <polyline class="plan-boat ${drawing.swamped ? "swamped" : ""}" points=${boat} />
    <polyline class="plan-vessel" points=${vessel} />
    <path class="plan-fill" d="M${x(-rim)} ${y(start_mm)}H${x(rim)}" />
    <path class="plan-rule" d="M${x(-rim)} ${rule - 4}v8m0-4H${x(rim)}m0-4v8" />
    <text x="10" y=${rule + 18}>${drawing.width_label} across</text>
    <text class="plan-fill-label" x=${WIDTH - 10} y=${rule + 18}>- - fill to ${drawing.fill_label}, Boat out</text>
  </svg>`;
}
