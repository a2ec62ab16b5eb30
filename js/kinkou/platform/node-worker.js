// Where a worker starts in Node.js.

import { parentPort } from "node:worker_threads";

import { work } from "../work.js";

parentPort?.on("message", (job) => work(job, (reply) => parentPort?.postMessage(reply)));
