// Turns an operation into a function.

import { KinkouError } from "./error.js";
import { run } from "./workers.js";

/** @import { paths } from "./built/schema.js" */
/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Cancels the work, and rejects with the signal's reason.
 * @property {(doing: string) => void} [onProgress] Is told what is being done, up to ten times a second.
 */
/**
 * @template {keyof paths} Path
 * @typedef {paths[Path] extends {post: {requestBody: {content: {"application/json": infer T}}}} ? T : never} Request
 */
/**
 * @template {keyof paths} Path
 * @typedef {paths[Path] extends {post: {responses: {200: {content: infer T}}}} ? T[keyof T] : never} Result
 */
/**
 * It gives the command line's JSON. With a `form`, it gives the result as that kind of text instead.
 * @template Asked, Answer
 * @typedef {{
 *   (request: Asked, options: Options & {form: "text" | "svg" | "html" | "playbook"}): Promise<string>,
 *   (request: Asked, options?: Options): Promise<Answer>,
 * }} Operation
 */

/**
 * JSON would silently make `null` of NaN, and an object of a typed array or a Buffer.
 * @this {Record<string, unknown>}
 * @param {string} field
 * @param {unknown} value
 */
function plain(field, value) {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)))
    throw new KinkouError(/^\d*$/.test(field) ? null : field, "every number must be finite, and no BigInt");
  return ArrayBuffer.isView(this[field]) ? Array.from(/** @type {Uint8Array} */ (this[field])) : value;
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @returns {Operation<Request<Path>, Result<Path>>}
 */
export function operation(path) {
  return async (/** @type {unknown} */ request, /** @type {Options & {form?: string}} */ options = {}) => {
    const { signal, onProgress, form = "json" } = options;
    const text = await run(path.replace("/api/", ""), JSON.stringify(request ?? {}, plain), {
      signal,
      onProgress,
      form,
    });
    return form === "json" ? JSON.parse(text) : text;
  };
}
