// Runs requests in workers, so that the caller's thread never waits.
//
// Threads that share memory need headers that a static host may not send. So each request has one thread, and
// is cancelled by ending its worker.

import { KinkouError, refused } from "./error.js";

/** @import { Job, Reply } from "./work.js" */
/** @typedef {{post(job: Job): void, end(): void, setBusy(isBusy: boolean): void}} Thread */
/**
 * @typedef {object} Platform
 * @property {() => Promise<WebAssembly.Module>} compile
 * @property {(onReply: (reply: Reply) => void, onError: (message: string) => void) => Thread} spawn
 */
/**
 * @typedef {object} RunOptions
 * @property {AbortSignal} [signal]
 * @property {(doing: string) => void} [onProgress]
 * @property {(json: string) => void} [onEvent] Gets each result of a stream but its last.
 * @property {string} [form]
 * @property {boolean} [isPage] Whether to keep to the page's limits.
 */

/** Further requests wait their turn. */
const MOST_AT_ONCE = 4;
/** Cancelled work may go on for this long, since a quick request ends sooner than a new worker starts. */
const GRACE_MILLISECONDS = 200;
/** WebAssembly never gives memory back, so a worker that has grown beyond this is not used again. */
const MOST_IDLE_BYTES = 200e6;

/** @type {Promise<{platform: Platform, module: WebAssembly.Module}> | undefined} */
let loading;

/** Loads the solver once. A failure, as when the network is down, is tried again by the next call. */
export function solver() {
  const isNode = Boolean(globalThis.process?.versions?.node);
  loading ??= (isNode ? import("./platform/node.js") : import("./platform/browser.js"))
    .then(async ({ platform }) => ({ platform, module: await platform.compile() }))
    .catch((error) => {
      loading = undefined;
      throw new KinkouError(null, `the solver could not be loaded: ${error.message}`);
    });
  return loading;
}

/** One worker, which keeps the sessions that were opened in it. It takes one request at a time. */
export class Runner {
  isEnded = false;
  bytes = 0;
  /** @type {Thread | undefined} */
  #thread;
  /** @type {(reply: Reply) => void} */
  #listen = () => {};

  /**
   * @param {string} name
   * @param {string} request
   * @param {RunOptions} options
   * @returns {Promise<string>}
   */
  async run(name, request, { onProgress, onEvent, form = "json", isPage = false }) {
    const { platform, module } = await solver();
    if (this.isEnded) throw new KinkouError(null, "the work was stopped");
    const thread = (this.#thread ??= platform.spawn(
      (reply) => this.#listen(reply),
      (message) => this.end(`the solver could not be started: ${message}`),
    ));
    thread.setBusy(true);
    return new Promise((resolve, reject) => {
      const hear = (/** @type {Reply} */ reply) => {
        if ("bytes" in reply) this.bytes = reply.bytes;
        if ("doing" in reply) onProgress?.(reply.doing);
        else if ("event" in reply) onEvent?.(reply.event);
        else if ("result" in reply) resolve(reply.result);
        else if ("refusal" in reply) reject(refused(reply.refusal));
        else throw new KinkouError(null, reply.crash);
      };
      // The caller's own callbacks may throw too.
      this.#listen = (reply) => {
        try {
          hear(reply);
        } catch (error) {
          reject(error);
          this.end();
        }
      };
      thread.post({ module, name, request, form, isPage });
    }).finally(() => thread.setBusy(false));
  }

  /** Ends the worker, and with it any request that it is answering. */
  end(reason = "the work was stopped") {
    if (this.isEnded) return;
    this.isEnded = true;
    this.#thread?.end();
    this.#listen({ crash: reason });
  }
}

/** @type {Runner[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let running = 0;

/**
 * Answers a request in whichever worker is free.
 * @param {string} name
 * @param {string} request
 * @param {RunOptions} options
 * @returns {Promise<string>}
 */
export function run(name, request, options) {
  const { signal } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    /** @type {Runner | undefined} */
    let runner;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const cancel = () => {
      reject(signal?.reason);
      if (runner) timer = setTimeout(() => runner?.end(), GRACE_MILLISECONDS);
      else waiting.splice(waiting.indexOf(start), 1);
    };
    const start = async () => {
      running++;
      do runner = idle.pop() ?? new Runner();
      while (runner.isEnded);
      const onProgress = (/** @type {string} */ doing) => signal?.aborted || options.onProgress?.(doing);
      await runner.run(name, request, { ...options, onProgress }).then(resolve, reject);
      signal?.removeEventListener("abort", cancel);
      clearTimeout(timer);
      if (runner.bytes > MOST_IDLE_BYTES) runner.end();
      if (!runner.isEnded) idle.push(runner);
      running--;
      waiting.shift()?.();
    };
    signal?.addEventListener("abort", cancel);
    if (running < MOST_AT_ONCE) start();
    else waiting.push(start);
  });
}
