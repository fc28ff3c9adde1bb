// The last half minute of weight, with the detector's events marked.

import { html } from "../../lib/preact.js";

const SPAN_S = 30;
const GAP_S = 3;
const LEAST_RANGE_G = 12;
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 190, 38, 334, 34, 170];

function gridLines(low, high) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = power * [1, 2, 5, 10].find((times) => (high - low) / (power * times) <= 4.5);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function words({ kind, grams }) {
  return kind === "bump" ? kind : `${kind} ${grams < 0 ? "−" : "+"}${Math.abs(grams).toFixed(1)} g`;
}

export function Plot({ points, marks, empty, stale }) {
  if (!points.length) return html`<p class="sensor-plot blank muted">${empty}</p>`;
  const [now, latest] = points.at(-1);
  const shown = points.filter(([at]) => at >= now - SPAN_S);
  const weights = shown.map(([, grams]) => grams);
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  const reach = Math.max(most - least, LEAST_RANGE_G) * 0.56;
  const [low, high] = [(least + most) / 2 - reach, (least + most) / 2 + reach];
  const x = (at) => Math.max(LEFT, RIGHT - ((now - at) / SPAN_S) * (RIGHT - LEFT));
  const y = (grams) => BOTTOM - ((grams - low) / (high - low)) * (BOTTOM - TOP);
  const line = shown.map(([at, grams], index) => {
    const joined = index && at - shown[index - 1][0] < GAP_S;
    return `${joined ? "L" : "M"}${x(at).toFixed(1)} ${y(grams).toFixed(1)}`;
  });
  const marked = marks.filter((mark) => mark.end_s >= now - SPAN_S);
  const label = [`The weight is ${latest.toFixed(0)} g`, ...marked.map(words)].join("; ");
  return html`<svg class="sensor-plot ${stale ? "stale" : ""}" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
    ${gridLines(low, high).map(
      (grams) => html`<path class="grid" d="M${LEFT} ${y(grams)}H${RIGHT}" />
        <text x=${LEFT - 4} y=${y(grams) + 3} text-anchor="end">${grams} g</text>`,
    )}
    ${marked.map((mark) => {
      const [from, row] = [x(mark.start_s), 12 + (marks.indexOf(mark) % 2) * 13];
      return html`<g class="mark ${mark.kind}">
        <rect x=${from} y=${row + 4} width=${Math.max(x(mark.end_s) - from, 2)} height=${BOTTOM - row - 4} />
        <text x=${Math.min(from, RIGHT - 38)} y=${row} text-anchor="middle">${words(mark)}</text>
      </g>`;
    })}
    <path class="weight" d=${line.join("")} />
    <text x=${LEFT} y=${HEIGHT - 6}>${SPAN_S} s ago</text>
    <text x=${RIGHT} y=${HEIGHT - 6} text-anchor="end">${stale ? "last seen" : "now"}</text>
  </svg>`;
}
