// State that outlasts leaving the page and reloading. Each of the browser's tabs has its own.

import { recall, remember } from "./tab.js";
import { useMemo, useState } from "./ui.js";

/**
 * Like `useState`, with a separate value for each name.
 * @template T
 * @param {string} name
 * @param {() => T} fresh
 * @returns {[T, (update: (value: T) => T) => void]}
 */
export function useKept(name, fresh) {
  const kept = useMemo(() => ({ value: recall(name) ?? fresh() }), [name]);
  const [, redraw] = useState(kept.value);
  const change = (/** @type {(value: T) => T} */ update) => {
    kept.value = update(kept.value);
    redraw(kept.value);
    remember(name, kept.value);
  };
  return [kept.value, change];
}
