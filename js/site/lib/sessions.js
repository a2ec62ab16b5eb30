// The trainer's and the game's sessions in the site, each of which lives in a worker of its own.
//
// A reload ends the workers, but a game must carry on. Its seed and its choices settle all that happens in it,
// so the tab remembers those, and a new worker plays them again.

import { KinkouError } from "../kinkou/error.js";
import { Runner } from "../kinkou/workers.js";
import { freshSeed } from "./numbers.js";
import { recall, remember } from "./tab.js";

/** @typedef {{session?: string, choice?: string}} Request */
/** @typedef {{name: string, request: Request, choices: string[]}} Journal How a session started, and its choices. */

/** Beyond this many, the session that was used longest ago loses its worker. */
const MOST_SESSIONS = 3;

class Session {
  runner = new Runner();
  /** What its worker calls it. */
  #name = "";
  /** @type {Promise<unknown>} */
  #last;

  /** @param {Journal} journal */
  constructor(journal) {
    this.journal = journal;
    this.started = this.#last = this.#replay();
  }

  async #replay() {
    const { name, request, choices } = this.journal;
    this.#name = (await this.#run(name, request)).session;
    for (const choice of choices) {
      await this.#run("poker/play/deal", { session: this.#name });
      await this.#run("poker/play/act", { session: this.#name, choice });
    }
  }

  /** @type {(name: string, request: Request) => Promise<any>} */
  #run = async (name, request) =>
    JSON.parse(await this.runner.run(name, JSON.stringify(request), { isPage: true }));

  /**
   * Answers a request once the earlier ones have ended.
   * @param {string} name
   * @param {Request} request
   */
  ask(name, request) {
    const answer = () => this.#run(name, { ...request, session: this.#name });
    return (this.#last = this.#last.then(answer, answer));
  }
}

/** @type {Map<string, Session>} */
const open = new Map();

/** @type {(name: string) => boolean} */
export const isOfSession = (name) => /^poker\/(train(\/question|\/answer)?|play(\/deal|\/act)?)$/.test(name);

/**
 * A session that has a worker, and is now the one that was used last.
 * @param {string} id
 * @param {Journal | undefined} journal
 */
function opened(id, journal) {
  const known = open.get(id);
  const session = known && !known.runner.isEnded ? known : journal && new Session(journal);
  if (!session) throw new KinkouError("session", "this tab no longer has it; start again");
  for (const [other, { runner }] of open) if (other === id || runner.isEnded) open.delete(other);
  open.set(id, session);
  for (const { runner } of [...open.values()].slice(0, -MOST_SESSIONS)) runner.end();
  return session;
}

/**
 * @param {string} name
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>}
 */
export async function inSession(name, request, signal) {
  const id = request.session ?? `${freshSeed()}-${freshSeed()}`;
  const session = opened(id, request.session ? recall(`game ${id}`) : { name, request, choices: [] });
  // A choice is quick, and is seen through so that the journal has it.
  const cancel = () => request.choice || session.runner.end();
  signal?.addEventListener("abort", cancel);
  try {
    await session.started.catch((error) => {
      session.runner.end();
      throw request.session
        ? new KinkouError("session", "it could not be taken up again; start again")
        : error;
    });
    const answer = request.session ? await session.ask(name, request) : { session: id };
    if (name === "poker/play/act") session.journal.choices.push(request.choice ?? "");
    if (name.startsWith("poker/play")) remember(`game ${id}`, session.journal);
    return answer;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
