// How much time the latest command skipped, while that is news and Undo would take it back.

import { useEffect, useLayoutEffect, useRef, useState } from "../lib/preact.js";

const SHOWN_MS = 12_000;

/** A view does not say that it comes of a redo, so where it may, it is taken to. */
function isFresh(was, view, undone) {
  if (was?.campaign_id !== view.campaign_id || view.news.beat !== was.news.beat + 1 || view.redo) return false;
  return !was.redo || (view.undo !== was.redo && JSON.stringify(view.news) !== undone);
}

/** Gives the time in words, or "", and a `send` that is sure of this console's own commands. */
export function useSkipped(view, plainSend) {
  const [cause, setCause] = useState(null);
  const seen = useRef({}).current;

  useLayoutEffect(() => {
    if (!view) return;
    if (isFresh(seen.view, view, seen.undone)) setCause(view);
    else if (view.news.beat < seen.view?.news.beat) {
      seen.undone = JSON.stringify(seen.view.news);
      setCause(null);
    }
    seen.view = view;
  }, [view]);

  useEffect(() => {
    if (!cause?.news.skipped) return undefined;
    const timer = setTimeout(() => setCause(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [cause]);

  async function send(type, fields) {
    const before = view;
    const reply = await plainSend(type, fields);
    const moved = reply?.state.campaign_id === before.campaign_id && reply.state.news.beat > before.news.beat;
    if (moved && type !== "redo") setCause(reply.state);
    return reply;
  }

  const stands = cause?.campaign_id === view?.campaign_id && cause?.news.beat === view?.news.beat && cause?.undo === view?.undo;
  return { skipped: stands && cause ? cause.news.skipped : "", send };
}
