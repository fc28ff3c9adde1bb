// A card's slow work, one piece at a time, and the line that says how it is going.

import { html, useState } from "../lib/preact.js";

/** `attempt(doing, work)` shows `doing`, and then the `message` that `work` gives, or its error. */
export function useTask() {
  const [task, setTask] = useState({});

  async function attempt(doing, work) {
    if (task.busy) return;
    setTask({ busy: true, message: doing });
    setTask(await work().catch((failure) => ({ error: failure.message })));
  }

  return [{ busy: false, ...task }, attempt];
}

export const TaskStatus = ({ task: { error, message }, format = (text) => text }) =>
  html`<p role="status" class=${error ? "error" : message ? "" : "spoken"}>${format(error ?? message ?? "")}</p>`;
