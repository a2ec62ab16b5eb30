// The address holds every input, as `#/poker?stacks=10,10`.

import { useLayoutEffect, useRef, useState } from "./ui.js";

function current() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path: path || "poker", query: query.join("?") };
}

export function useRoute() {
  const [, redraw] = useState(location.hash);
  useLayoutEffect(() => {
    const listen = () => redraw(location.hash);
    addEventListener("hashchange", listen);
    return () => removeEventListener("hashchange", listen);
  }, []);
  return current();
}

/**
 * @param {string} path
 * @param {Record<string, string> | URLSearchParams} inputs
 */
export function addressOf(path, inputs) {
  const query = String(new URLSearchParams(inputs)).replaceAll("%2C", ",").replaceAll("%2F", "/");
  return `#/${path}${query && `?${query}`}`;
}

/**
 * Reads the page's inputs from the address, and gives a function that changes some of them. Each change is
 * an entry in the browser's history, so Back undoes it.
 * @template {Record<string, string>} Inputs
 * @param {Inputs} defaults
 * @returns {[Inputs, (changes: Partial<Inputs>) => void]}
 */
export function useInputs(defaults) {
  // A page that is being left may be drawn once more, and must not take the next page's inputs for its own.
  const route = useRoute();
  const own = useRef(route);
  if (route.path === own.current.path) own.current = route;
  const given = Object.fromEntries(new URLSearchParams(own.current.query));
  const change = (/** @type {Partial<Inputs>} */ changes) => {
    const query = new URLSearchParams(current().query);
    for (const [name, value] of Object.entries(changes)) {
      if (value === defaults[name]) query.delete(name);
      else query.set(name, value);
    }
    location.hash = addressOf(current().path, query);
  };
  return [{ ...defaults, ...given }, change];
}
