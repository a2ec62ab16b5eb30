// What one tab remembers through a reload.

/**
 * Gives `undefined` if nothing was kept under that name, or if the browser forbids storage.
 * @param {string} name
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`kinkou.${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`kinkou.${name}`, JSON.stringify(value));
  } catch {
    // The page works without it, but starts afresh.
  }
}
