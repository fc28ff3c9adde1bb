// Following the game from a player's seat.

import { connect } from "./live.js";
import { preloaded } from "./page.js";
import { useEffect, useState } from "./preact.js";
import { repeatsLabel } from "./words.js";

// An undo or another campaign brings old news back, with its old beat.
const isNext = (was, view) => was?.campaign === view.campaign && view.news.beat === was?.news.beat + 1;

/** The player view and the socket's status. `fresh` says that the view's news has only now happened. */
export function usePlayerView(speaker) {
  const [seen, setSeen] = useState({ view: preloaded("/api/live"), fresh: false });
  const [status, setStatus] = useState("connecting");

  useEffect(() => {
    let was = null;
    return connect("/api/live", {
      onMessage(view) {
        const fresh = isNext(was, view);
        was = view;
        if (fresh) view.cues.forEach(({ cue, after_ms }) => setTimeout(() => speaker.play(cue), after_ms));
        setSeen({ view, fresh });
      },
      onStatus(now) {
        was = null;
        if (now === "live" && !speaker.muted) speaker.loadAll();
        setStatus(now);
      },
    }).close;
  }, []);

  return { ...seen, status };
}

/** Action dice and fortune rolls have nothing to do with Complications. */
export const ofPoints = ({ kind }) => ["spend", "fortune", "tension_gained", "tension_paid", "bar", "bar_full"].includes(kind);
export const revealed = (view) => view.news.items.filter((news) => news.kind === "reveal");
export const rolled = (view) => view.news.items.filter((news) => news.roll && !ofPoints(news)).map((news) => news.roll);

/** The latest news in words, less what has a place of its own on the page. */
export const sideNews = (view) =>
  view.news.items
    .filter((news) => news.kind !== "reveal" && !repeatsLabel(news, view))
    .map((news) => news.text);
