// Takes the page's requests to workers. In the site, this file stands in for the one that calls the server.

import { KinkouError } from "../kinkou/error.js";
import { run } from "../kinkou/workers.js";
import { Refusal } from "./refusal.js";
import { inSession, isOfSession } from "./sessions.js";

// Without HTTPS there are no service workers, and the site works only online.
navigator.serviceWorker?.register("offline.js").catch(() => {});

/** @type {(error: Error) => never} */
function refuse(error) {
  throw error instanceof KinkouError
    ? new Refusal(error.field, error.problem)
    : new Refusal(null, error.message);
}

/** @type {(path: string) => string} */
const nameOf = (path) => path.replace("/api/", "");

/**
 * The one result of a request.
 * @type {(path: string, body: unknown, signal?: AbortSignal) => Promise<any>}
 */
export function result(path, body, signal) {
  const name = nameOf(path);
  if (isOfSession(name)) return inSession(name, Object(body), signal).catch(refuse);
  return run(name, JSON.stringify(body), { signal, isPage: true }).then(JSON.parse, refuse);
}

/**
 * Each result of a request that streams.
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* results(path, body, signal) {
  /** @type {string[]} */
  const events = [];
  let wake = () => {};
  let isOver = false;
  const onEvent = (/** @type {string} */ json) => {
    events.push(json);
    wake();
  };
  const last = run(nameOf(path), JSON.stringify(body), { signal, onEvent, isPage: true });
  last
    .catch(() => {})
    .then(() => {
      isOver = true;
      wake();
    });
  while (!isOver || events.length) {
    if (!events.length) await new Promise((resume) => (wake = () => resume(null)));
    for (const json of events.splice(0)) yield JSON.parse(json);
  }
  yield await last.then(JSON.parse, refuse);
}
