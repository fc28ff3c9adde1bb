// The player view in words, for captions and screen readers.

import { dice } from "./counting.js";
import { gauges } from "./overflow.js";

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

const sentences = (parts) =>
  parts.filter(Boolean).map((part) => (/[.!?…]$/.test(part) ? part : `${part}.`)).join(" ");

export const standing = (view) =>
  view.mode === "overflow"
    ? gauges(view.overflow)
    : sentences([view.label, view.detail, dice(view.dice), view.paused && "Paused"]);

/** Leaves out news that only names the Watch, since `standing` does that. */
export const latestNews = (view) =>
  sentences(view.news.items.map((item) => item.text).filter((text) => text !== view.label));
