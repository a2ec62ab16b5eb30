// Locks as the address has them, such as `first=22+|AF=AA`.

/** @import { Lock } from "../../schema" */

/**
 * @param {string} text
 * @returns {Lock[]}
 */
export function locksIn(text) {
  return text
    .split("|")
    .filter(Boolean)
    .map((lock) => ({ spots: lock.split("=")[0].trim(), range: lock.slice(lock.indexOf("=") + 1) }));
}

/**
 * The address's text once some spots are locked to a range, or unlocked if that is blank.
 * @param {Lock[]} locks
 * @param {string} spots
 * @param {string} range
 */
export function withLock(locks, spots, range) {
  const all = [...locks.filter((lock) => lock.spots !== spots), ...(range.trim() ? [{ spots, range }] : [])];
  return all.map((lock) => `${lock.spots}=${lock.range.replaceAll("|", " ")}`).join("|");
}
