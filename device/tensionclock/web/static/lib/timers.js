// What every page shows of a running timer. Its styles are in clock.css.

import { html } from "./preact.js";

export const FLAME = "M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z";

export const Flame = () => html`<svg class="flame" viewBox="-7 -17 14 17" role="img" aria-label="A light:"><path d=${FLAME} /></svg>`;

export const burnsLow = (effect) => Boolean(effect.light && effect.last_die);

/** As players read it: its name, and its time in words. */
export const SeenTimer = ({ effect }) => html`
  <span>${effect.light && html`<${Flame} />`}${effect.name}</span>${" "}
  ${burnsLow(effect) ? html`<span class="burns-low">last die · ${effect.words}</span>` : html`<span class="muted">${effect.words}</span>`}
`;
