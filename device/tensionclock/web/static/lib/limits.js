// The box's limits, so that a form refuses what the box would.

import { FIELD_LIMITS } from "./constants.js";

/** `{ min, max }` or `{ maxlength }`, to spread on an input. `owner` is a command or a struct. */
export function limitsOf(owner, field) {
  const limits = FIELD_LIMITS[owner]?.[field];
  if (!limits) throw new Error(`${owner}.${field} has no limits. Check the name, and run scripts/bundle.`);
  return limits;
}
