// Where stones come to rest in a bowl, in millimetres from the middle of its foot.

import { STONE_DENSITY } from "../lib/constants.js";

// Seen in section, some stones lie behind others.
const NESTLE = 0.72;

/** An outline is [radius, height] from the foot to the rim. */
function floorAt(outline, radius) {
  const index = outline.findIndex(([r]) => r >= radius);
  if (index <= 0) return index ? Infinity : 0;
  const [[r0, h0], [r1, h1]] = outline.slice(index - 1);
  return h0 + ((h1 - h0) * (radius - r0)) / (r1 - r0);
}

export const radiusAt = (outline, height) =>
  Math.min(floorAt(outline.map(([r, h]) => [h, r]), height), outline.at(-1)[0]);

/** Each stone rolls to the lowest place left, no nearer the middle than `clear`. */
export function heap(stones, outline, clear = 0) {
  const rim = outline.at(-1)[0];
  const placed = [];
  for (const stone of stones) {
    const r = 8 * Math.cbrt((3 * stone.grams) / STONE_DENSITY / (4 * Math.PI));
    let best = { x: clear, y: Infinity };
    for (let reach = clear; reach < rim - r; reach += 1) {
      for (const x of stone.number % 2 ? [reach, -reach] : [-reach, reach]) {
        let y = Math.max(floorAt(outline, reach) + r * 0.8, floorAt(outline, reach + r * 0.8) + r * 0.45);
        for (const other of placed) {
          const gap = ((r + other.r) * NESTLE) ** 2 - (x - other.x) ** 2 * NESTLE;
          if (gap > 0) y = Math.max(y, other.y + Math.sqrt(gap) * 0.85);
        }
        if (y < best.y) best = { x, y };
      }
    }
    placed.push({ ...stone, ...best, r });
  }
  return placed;
}
