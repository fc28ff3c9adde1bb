// Laying a page out by measurement, for a screen that nobody scrolls.

import { useEffect, useLayoutEffect, useState } from "./preact.js";

/** Runs `fit` before each paint, and again when the window's size or its fonts change. */
export function useFitting(fit) {
  const [, redraw] = useState(0);
  useLayoutEffect(fit);
  useEffect(() => {
    const listening = new AbortController();
    const again = () => redraw((count) => count + 1);
    addEventListener("resize", again, { signal: listening.signal });
    document.fonts.addEventListener("loadingdone", again, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}


/** Scales from `most` down to `least`, in even steps. */
export const scales = (most, least, step = 0.05) =>
  Array.from({ length: Math.round((most - least) / step) + 1 }, (_, index) => most - index * step);
