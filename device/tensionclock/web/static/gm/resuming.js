// Whether the GM is picking a campaign up again, and so should be shown how it was left.

import { useRun } from "../lib/page.js";
import { useRef, useState } from "../lib/preact.js";
import { recall, remember } from "../lib/storage.js";

// A box may be left on from one evening to the next.
const NEXT_EVENING_MS = 6 * 3600 * 1000;

function recalled() {
  const sitting = recall("sitting");
  return Date.now() - sitting?.at < NEXT_EVENING_MS ? sitting : null;
}

/** `stop()` ends it, as does any command that players can notice. A reload changes nothing. */
export function useResuming(view) {
  const run = useRun();
  const sitting = useRef();
  const [, redraw] = useState();
  function keep(resuming) {
    sitting.current = { run, campaign: view.campaign_id, beat: view.news.beat, resuming, at: Date.now() };
    remember("sitting", sitting.current);
  }
  if (view) {
    const was = (sitting.current ??= recalled());
    if (was?.run !== run || was.campaign !== view.campaign_id) keep(view.news.beat > 0);
    else if (was.beat !== view.news.beat) keep(false);
  }
  return { on: Boolean(sitting.current?.resuming), stop: () => (keep(false), redraw({})) };
}
