// What a worker does: it answers one request at a time.

import load, { answer } from "./built/solver.js";

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {string} name The operation, such as `poker/solve`.
 * @property {string} request Its JSON.
 * @property {string} form
 * @property {boolean} isPage
 */
/**
 * A `refusal` is JSON. After a `crash` the worker is of no more use.
 * @typedef {{doing: string} | {event: string} | {result: string, bytes: number} | {refusal: string, bytes: number} | {crash: string}} Reply
 */

/** Progress is passed on at most this often. */
const REPORT_MILLISECONDS = 100;

/**
 * @param {Job} job
 * @param {(reply: Reply) => void} reply
 */
export async function work({ module, name, request, form, isPage }, reply) {
  let due = 0;
  const host = {
    report(/** @type {string} */ doing) {
      if (performance.now() < due) return;
      due = performance.now() + REPORT_MILLISECONDS;
      reply({ doing });
    },
    send: (/** @type {string} */ event) => reply({ event }),
  };
  let memory;
  try {
    ({ memory } = await load({ module_or_path: module }));
    reply({ result: answer(name, request, form, isPage, host), bytes: memory.buffer.byteLength });
  } catch (error) {
    if (typeof error === "string") return reply({ refusal: error, bytes: memory?.buffer.byteLength ?? 0 });
    // A panic throws its own message, which leaves a lack of memory as the reason for a trap.
    const isMemory = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    reply({
      crash: isMemory
        ? `that needs more memory than WebAssembly has; use the native command, \`kinkou ${name.split("/")[0]}\``
        : `the work failed, which is a bug in Kinkou: ${error}`,
    });
  }
}
