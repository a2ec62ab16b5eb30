// Takes requests to the server. The static site has a file of its own in place of this one.

import { Refusal } from "./refusal.js";

/** How many times a request is sent again while the server is busy. */
const RETRIES = 5;
const RETRY_MILLISECONDS = 700;

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
async function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  for (let tries = 0; ; tries++) {
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal });
    if (response.ok) return response;
    const { field, message } = await response.json();
    if (response.status !== 503 || tries === RETRIES) throw new Refusal(field, message);
    await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
  }
}

/**
 * The one result of a request.
 * @type {(path: string, body: unknown, signal?: AbortSignal) => Promise<any>}
 */
export const result = async (path, body, signal) => (await post(path, body, signal)).json();

/**
 * Each result of a request that streams.
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* results(path, body, signal) {
  const reader = (await post(path, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let line = "";
  for (let part; (part = (await reader?.read())?.value) !== undefined;) {
    const [rest, ...later] = part.split("\n");
    line += rest;
    for (const next of later) {
      yield JSON.parse(line);
      line = next;
    }
  }
}
