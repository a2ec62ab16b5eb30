// A table's entries and their changes, as people read them.

import { fixed, percent, signed, valueOf } from "../lib/numbers.js";

/** @import { JankenSolveResult } from "../../schema" */

/**
 * Entries are percentages if they are win rates, and otherwise stay on the table's own scale.
 * @param {JankenSolveResult} result
 */
export function unitsOf({ even, counted }) {
  const middle = valueOf(even);
  const factor = middle === 0.5 || (counted && middle > 0) ? 50 / middle : 0;
  const change = (/** @type {string} */ by) => signed((factor || 1) * valueOf(by), factor ? 1 : 2);
  return {
    level: (/** @type {string} */ entry) =>
      factor ? `${fixed(factor * valueOf(entry), 1)}%` : fixed(valueOf(entry), 2),
    change,
    changes: (/** @type {string[]} */ interval) => interval.map(change).join(" to "),
  };
}

/** @type {(interval: string[]) => string} */
export const shareInterval = (interval) => interval.map((end) => percent(valueOf(end), 0)).join(" to ");
