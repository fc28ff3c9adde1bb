// Keeps the overlay inside its canvas: the notes move beside the clock, then shrink, and the clock last.

import { scales } from "../lib/fitting.js";

const LETTER_PX = { least: 12, most: 40, lastResort: 5 };
const CLOCK_PER_LETTER = 12.5;
const LINE_EM = 24;

const within = (value, least, most) => Math.max(least, Math.min(value, most));

/** A list of layouts for each size of the clock, all from the best to the most compact. */
function layouts(size, margin) {
  const largest = Math.min(size, innerWidth - 2 * margin, innerHeight - 2 * margin);
  const usual = within(largest / CLOCK_PER_LETTER, LETTER_PX.least, LETTER_PX.most);
  const either = (clock, letter, width) => ["above", "beside"].map((place) => ({ clock, letter, width, place }));
  const smaller = (from, least) => scales(1, 0.1, 0.1).map((it) => it * from).filter((it) => it >= least);
  const shrinking = (clock) => [
    ...smaller(usual, Math.max(usual / 2, LETTER_PX.least)).flatMap((it) => either(clock, it, usual * LINE_EM)),
    ...smaller(usual, LETTER_PX.least).flatMap((it) => either(clock, it, innerWidth)),
  ];
  return [
    ...scales(1, 0.4, 0.2).map((it) => shrinking(largest * it)),
    smaller(LETTER_PX.least, LETTER_PX.lastResort).flatMap((it) => either(largest * 0.4, it, innerWidth)),
  ];
}

export function layOut(size) {
  const [main, notes] = ["main", ".notes"].map((it) => document.querySelector(it));
  const margin = Math.min(size / 10, innerWidth / 30, innerHeight / 30);
  function fits({ place, ...lengths }) {
    main.dataset.notes = place;
    for (const [name, px] of Object.entries({ margin, ...lengths })) main.style.setProperty(`--${name}`, `${px}px`);
    const { left, top, right, bottom } = notes.getBoundingClientRect();
    const inside = Math.min(left, top, innerWidth - right, innerHeight - bottom) >= margin - 1;
    return inside && notes.scrollWidth <= notes.clientWidth + 1;
  }
  // A list is worth trying only if its most compact pair fits.
  layouts(size, margin).find((list) => list.slice(-2).some(fits))?.some(fits);
}
