// What passes between the page and the solver, whether that is the server or the site's workers.

import { EventEmitter, on } from "node:events";

import { BUILT } from "./hosts.js";

const emitters = new WeakMap();
const changes = new WeakMap();

/** Runs in the page. It shows each job to the test before its worker gets it, and then the worker's answer. */
function watchWorkers() {
  const { postMessage, terminate } = Worker.prototype;
  window.busyWorkers = new Set();
  Worker.prototype.postMessage = async function (job) {
    window.busyWorkers.add(this);
    const request = await window.jobSent(job.name, job.request);
    const listen = ({ data }) => {
      if ("doing" in data || "event" in data) return;
      this.removeEventListener("message", listen);
      window.busyWorkers.delete(this);
      window.jobAnswered(
        job.name,
        request,
        "result" in data,
        data.result?.length < 1e5 ? data.result : "null",
      );
    };
    this.addEventListener("message", listen);
    postMessage.call(this, { ...job, request });
  };
  Worker.prototype.terminate = function () {
    window.busyWorkers.delete(this);
    terminate.call(this);
  };
}

/** Starts watching a page. Its emitter has `sent` and `answered`, each with the operation's `name` and the `request`. */
export async function watch(page) {
  const emitter = new EventEmitter();
  emitters.set(page, emitter);
  if (!BUILT) {
    const call = (request) => ({ name: request.url().split("/api/")[1], request: request.postDataJSON() });
    page.on("request", (request) => request.method() === "POST" && emitter.emit("sent", call(request)));
    page.on("response", (response) => {
      if (response.request().method() === "POST")
        emitter.emit("answered", {
          ...call(response.request()),
          isResult: response.ok(),
          json: () => response.json(),
        });
    });
    return;
  }
  await page.exposeFunction("jobSent", async (name, json) => {
    emitter.emit("sent", { name, request: JSON.parse(json) });
    const change = changes.get(page)?.[name];
    return change ? JSON.stringify(await change(JSON.parse(json))) : json;
  });
  await page.exposeFunction("jobAnswered", (name, json, isResult, result) => {
    emitter.emit("answered", { name, request: JSON.parse(json), isResult, json: () => JSON.parse(result) });
  });
  await page.addInitScript(watchWorkers);
}

export const traffic = (page) => emitters.get(page);

async function next(page, event, test) {
  for await (const [call] of on(traffic(page), event, { signal: AbortSignal.timeout(60_000) }))
    if (typeof test === "string" ? call.name === test : test(call.request)) return call;
}

/** The next request for an operation. */
export const sent = async (page, name) => (await next(page, "sent", name)).request;

/** The next answer to an operation, or to a request that passes a test. */
export const answered = (page, test) => next(page, "answered", test);

/** Passes each request for an operation through `change`, which may take its time. */
export function intercept(page, name, change) {
  if (BUILT) return changes.set(page, { [name]: change });
  return page.route(`**/api/${name}`, async (route) =>
    route.continue({ postData: await change(route.request().postDataJSON()) }),
  );
}

/** How many solves are running. */
export const solving = (page) => async () =>
  BUILT
    ? page.evaluate(() => window.busyWorkers.size)
    : (await (await page.request.get("/api/status")).json()).solving;
