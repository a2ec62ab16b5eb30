// Calls to the solver, typed by the server's OpenAPI description.

import { Refusal } from "./refusal.js";
import { result, results } from "./transport.js";
import { useEffect, useState } from "./ui.js";

/** @import { paths } from "../../schema" */
/**
 * @template {keyof paths} Path
 * @typedef {paths[Path] extends {post: {requestBody: {content: {"application/json": infer T}}}} ? T : never} Body
 */
/**
 * @template {keyof paths} Path
 * @typedef {paths[Path] extends {post: {responses: {200: {content: infer T}}}} ? T[keyof T] : never} Answer
 */

export { Refusal };

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Body<Path>} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer<Path>>}
 */
export function call(path, body, signal) {
  return result(path, body, signal);
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Body<Path>} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Answer<Path>>}
 */
export function stream(path, body, signal) {
  return results(path, body, signal);
}

/**
 * Sends the request whenever it changes, and gives the answer. The last good answer is kept, marked as stale,
 * until the next one arrives.
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Body<Path> | Refusal | null} request
 */
export function useAnswer(path, request) {
  const key = request === null || request instanceof Refusal ? "" : JSON.stringify(request);
  /** @type {{key: string, value?: Answer<Path>, error?: Refusal}} */
  const nothing = { key: "" };
  const [state, setState] = useState(nothing);
  useEffect(() => {
    if (!key) return;
    const abort = new AbortController();
    call(path, JSON.parse(key), abort.signal).then(
      (value) => abort.signal.aborted || setState({ key, value }),
      (error) =>
        abort.signal.aborted || setState(({ value }) => ({ key, value, error: Refusal.from(error) })),
    );
    return () => abort.abort();
  }, [path, key]);
  const error = request instanceof Refusal ? request : state.key === key ? state.error : undefined;
  return { value: state.value, error, isStale: state.key !== key || Boolean(error) };
}
