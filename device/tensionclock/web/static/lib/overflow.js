// Overflow in words.

import { countedOrNo } from "./counting.js";

const DOING = { resolve: "tests Resolve", stamina: "tests Stamina", resist: "resists", reclaim: "fishes for a stone" };

export const percent = (share) => `${Math.round(share * 100)}%`;
export const passed = (outcome) => outcome === "success" || outcome === "critical";

/** The game of Overflow, or null if there is none or it was put away for another mode. */
export const overflowGame = (view) => (view.mode === "overflow" ? view.overflow : null);
export const playerOf = (game, key) => game.players.find(({ player }) => player === key);
export const doing = (game, { player, move }) => `${playerOf(game, player).name} ${DOING[move]}`;

export function disaster({ sank, overflowed }) {
  if (sank) return overflowed ? "The Boat has sunk, and the Vessel has overflowed." : "The Boat has sunk.";
  return overflowed ? "The Vessel has overflowed." : "";
}

export function aftermath(game) {
  const { consequences, resistible, reclaimer, last } = game;
  if (reclaimer) return `An extra benefit, and ${playerOf(game, reclaimer).name} may try for a stone.`;
  if (!consequences || last.move === "reclaim") return "";
  return `${countedOrNo(consequences, "consequence")}.${resistible ? " Another player may resist one with a stone." : ""}`;
}

export function wager({ bet, bet_result: result, afloat, sunk }) {
  return `Bet ${bet}${result ? `, ${result}` : ""} · ${sunk ? `sank after ${afloat}` : `${afloat} afloat`}`;
}

export function gauges(game) {
  if (!game) return "Overflow. No game yet.";
  const levels = `The water is ${percent(game.water)} of the way to the rim, and the Boat ${percent(game.boat)} of the way to sinking.`;
  return `Overflow. ${levels} ${disaster(game)}`.trim();
}
