// State that outlasts leaving the page and reloading. Each of the browser's tabs has its own.

import { useMemo, useState } from "./ui.js";

/** @param {string} name */
function load(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`kinkou.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Like `useState`, with a separate value for each name.
 * @template T
 * @param {string} name
 * @param {() => T} fresh
 * @returns {[T, (update: (value: T) => T) => void]}
 */
export function useKept(name, fresh) {
  const kept = useMemo(() => ({ value: load(name) ?? fresh() }), [name]);
  const [, redraw] = useState(kept.value);
  const change = (/** @type {(value: T) => T} */ update) => {
    kept.value = update(kept.value);
    redraw(kept.value);
    try {
      sessionStorage.setItem(`kinkou.${name}`, JSON.stringify(kept.value));
    } catch {
      // Where storage is full or forbidden, the value lasts only as long as the page.
    }
  };
  return [kept.value, change];
}
