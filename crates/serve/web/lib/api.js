// Calls to the server, typed by its OpenAPI description.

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

/** How many times a request is sent again while the server is busy. */
const RETRIES = 5;
const RETRY_MILLISECONDS = 700;

/** An error from the server or from the page's own checks, with the field that it is about, if any. */
export class Refusal extends Error {
  /**
   * @param {string | null} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Refusal) return error;
    return new Refusal(null, "the server did not answer; see that kinkou serve is still running");
  }
}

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
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Body<Path>} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer<Path>>}
 */
export async function call(path, body, signal) {
  return (await post(path, body, signal)).json();
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Body<Path>} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Answer<Path>>}
 */
export async function* stream(path, body, signal) {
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

/**
 * Runs `build`, which makes a request from what was typed. If it throws a `Refusal`, that is returned instead.
 * @template T
 * @param {() => T} build
 * @returns {T | Refusal}
 */
export function attempt(build) {
  try {
    return build();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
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
