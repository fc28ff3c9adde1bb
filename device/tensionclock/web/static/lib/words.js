// The player view in words, for captions and screen readers.

import { TORCH_OUT } from "./constants.js";
import { dice } from "./counting.js";
import { gauges } from "./overflow.js";

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

const sentences = (parts) =>
  parts.filter(Boolean).map((part) => (/[.!?…]$/.test(part) ? part : `${part}.`)).join(" ");

const inTheDark = (view) => view.torch && view.torch_burnt === TORCH_OUT;

export const standing = (view) =>
  view.mode === "overflow"
    ? gauges(view.overflow)
    : sentences([view.label, view.detail, dice(view.dice), inTheDark(view) && "The torch is out", view.paused && "Paused"]);

/** News that only names the Watch, scale or mode, which a page shows already. Old news has no `name`. */
export const repeatsLabel = (news, view) =>
  ["watch", "scale", "mode"].includes(news.kind) && !news.detail && (news.name ?? news.text) === view.label;

export const latestNews = (view) =>
  sentences(view.news.items.filter((news) => !repeatsLabel(news, view)).map((news) => news.text));
