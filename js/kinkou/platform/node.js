// Loading the solver and starting its workers, in Node.js.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

/** @type {import("../workers.js").Platform} */
export const platform = {
  compile: async () =>
    WebAssembly.compile(await readFile(new URL("../built/solver_bg.wasm", import.meta.url))),
  spawn(onReply, onError) {
    // The program's own flags, such as --input-type, may be wrong for a worker.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReply).on("error", (error) => onError(error.message));
    return {
      post: (job) => worker.postMessage(job),
      end: () => void worker.terminate(),
      // An idle worker must not keep the program from ending.
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  },
};
