// Following the game from a player's seat.

import { connect } from "./live.js";
import { preloaded } from "./page.js";
import { useEffect, useState } from "./preact.js";
import { repeatsLabel } from "./words.js";

const NEWS_MS = 6000;
const REVEAL_MS = 12000;
const READING_MS_PER_LETTER = 60;

const isReveal = ({ news }) => news.kind === "reveal";
const readingTime = (it) => (isReveal(it) ? REVEAL_MS + it.news.text.length * READING_MS_PER_LETTER : NEWS_MS);

// An undo or another campaign brings old news back, with its old beat.
const isNext = (was, view) => was?.campaign === view.campaign && view.news.beat === was?.news.beat + 1;

// A campaign that was only renamed has the same news.
const sameGame = (last, view) => last?.campaign === view.campaign || JSON.stringify(last?.news) === JSON.stringify(view.news);

/** Reveals come from the kept news, so that one is not lost with a view that the socket skipped. */
const arrivals = (last, view, fresh) => [
  ...(fresh ? view.news.items : []).map((news) => ({ beat: view.news.beat, news })).filter((it) => !isReveal(it)),
  ...view.kept_news.filter((it) => isReveal(it) && it.beat > last.news.beat),
];

/**
 * The player view and the socket's status. `fresh` says that the view's news has only now happened.
 * `recent` has each piece of news, as `{beat, news}`, for as long as it takes to read, unless it is undone.
 */
export function usePlayerView(speaker) {
  const [seen, setSeen] = useState({ view: preloaded("/api/live"), fresh: false, recent: [] });
  const [status, setStatus] = useState("connecting");

  useEffect(() => {
    let last = null;
    let unbroken = false;
    const forget = (read) => setSeen((old) => ({ ...old, recent: old.recent.filter((it) => it !== read) }));
    return connect("/api/live", {
      onMessage(view) {
        const fresh = unbroken && isNext(last, view);
        const same = sameGame(last, view);
        const arrived = same ? arrivals(last, view, fresh) : [];
        const stands = ({ beat }) => same && beat <= view.news.beat;
        [last, unbroken] = [view, true];
        if (fresh) view.cues.forEach(({ cue, after_ms }) => setTimeout(() => speaker.play(cue), after_ms));
        arrived.forEach((it) => setTimeout(() => forget(it), readingTime(it)));
        setSeen((old) => ({ view, fresh, recent: [...old.recent.filter(stands), ...arrived] }));
      },
      onStatus(now) {
        unbroken = false;
        if (now === "live" && !speaker.muted) speaker.loadAll();
        setStatus(now);
      },
    }).close;
  }, []);

  return { ...seen, status };
}

/** Action dice and fortune rolls have nothing to do with Complications. */
export const ofPoints = ({ kind }) => ["spend", "fortune", "tension_gained", "tension_paid", "bar", "bar_full"].includes(kind);

/** The reveals among lists of `{beat, news}`, each once, oldest first. */
export const revealed = (...lists) =>
  [...new Map(lists.flat().filter(isReveal).map((it) => [it.beat, it])).values()].sort((a, b) => a.beat - b.beat);

/** The latest news in words, less what has a place of its own on the page. */
export const sideNews = (view) =>
  view.news.items
    .filter((news) => news.kind !== "reveal" && !repeatsLabel(news, view))
    .map((news) => news.text);
