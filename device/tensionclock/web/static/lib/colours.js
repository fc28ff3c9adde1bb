// The ring's colours, mixed as the box mixes them (panel/ring/colours.py).

import { FROST, FROST_UNLIT, FULL, HEAT, PALETTES, SKIES } from "./constants.js";

// The pages draw Overflow's bowls and no ring, so this only tints them.
const OVERFLOW_TINT = [40, 150, 255];
const PLACES = [...Array(FULL).keys()];

/** The first lit colour, the last lit colour, and the unlit one. */
const palette = ({ mode, scale, dice }) => (scale === "daily" ? SKIES[dice] : PALETTES[scale ?? mode] ?? HEAT[dice]);
const mix = (from, to, share) => from.map((level, i) => Math.trunc(level + (to[i] - level) * share));

export const rgb = (colour) => `rgb(${colour.join(" ")})`;

/** The one colour that stands for the view's palette. */
export const tint = (view) => (view.paused ? FROST : view.mode === "overflow" ? OVERFLOW_TINT : palette(view)[0]);

export function segments(view) {
  const { dice } = view;
  if (view.paused) return PLACES.map((i) => (i < dice ? FROST : FROST_UNLIT[i % 2]));
  const [first, last, unlit] = palette(view);
  return PLACES.map((i) => (i < dice ? mix(first, last, i / Math.max(dice - 1, 2)) : unlit));
}
