// A review that streams in. It is kept outside the page, so that it goes on while one of its hands is open in
// the solver, and is there on coming back.

import { Refusal, stream } from "../lib/api.js";
import { readNumbers } from "../lib/typed.js";
import { useLayoutEffect, useState } from "../lib/ui.js";
import { locksIn } from "./locks.js";

/** @import { HandFile, ReviewResult, ReviewedHand } from "../../schema" */

export const INPUTS = {
  hero: "",
  payouts: "",
  future: "",
  left: "",
  field: "",
  bounties: "",
  progressive: "",
  fixed_bounties: "",
  tournaments: "",
  tree: "",
  assume: "",
  max_stack: "25",
};
/** @typedef {typeof INPUTS} Inputs */

/** A long table is slow to draw, so new hands are shown no more often than this. */
const REDRAW_MILLISECONDS = 300;

class Judging extends EventTarget {
  /** @type {ReviewedHand[]} */
  hands = [];
  /** How many hands the files hold. */
  total = 0;
  /** @type {string[]} How the typed numbers were read. */
  notes = [];
  /** @type {ReviewResult | undefined} */
  result;
  /** @type {Refusal | undefined} */
  error;
  isRunning = true;
  #abort = new AbortController();

  /**
   * @param {HandFile[]} files
   * @param {Inputs} inputs
   */
  constructor(files, inputs) {
    super();
    this.files = files;
    this.inputs = inputs;
    const redraws = setInterval(() => this.#announce(), REDRAW_MILLISECONDS);
    this.#run()
      .catch((error) => this.#abort.signal.aborted || (this.error = Refusal.from(error)))
      .finally(() => {
        clearInterval(redraws);
        this.isRunning = false;
        this.#announce();
      });
  }

  /** What has been judged is kept. */
  stop() {
    this.#abort.abort();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }

  async #run() {
    const { signal } = this.#abort;
    const { hero, payouts, left, field, bounties, max_stack, progressive, tournaments, tree } = this.inputs;
    const numbers = await readNumbers({ payouts, left, bounties, max_stack }, signal);
    this.notes = numbers.notes;
    if (!this.files.length) return;
    const request = {
      files: this.files,
      hero: hero.trim() || null,
      payouts: numbers.payouts,
      future: this.inputs.future || null,
      left: numbers.left,
      field: field.trim() || null,
      bounties: numbers.bounties,
      progressive: Boolean(progressive),
      fixed_bounties: Boolean(this.inputs.fixed_bounties),
      tournaments: tournaments.trim() ? tournaments : null,
      tree: tree || null,
      assume: locksIn(this.inputs.assume),
      max_stack: numbers.max_stack ?? undefined,
    };
    for await (const event of stream("/api/poker/review/stream", request, signal)) {
      if ("result" in event) {
        this.result = event.result;
        return;
      }
      this.hands.push(...event.judged.hands);
      this.total = event.judged.total;
    }
    throw new Refusal(null, "the review broke off; try again");
  }
}

/** @type {Judging | undefined} */
let latest;

/**
 * The review of these files, which starts only if they or the inputs have changed.
 * @param {HandFile[]} files
 * @param {Inputs} inputs
 */
export function useJudging(files, inputs) {
  if (latest?.files !== files || JSON.stringify(latest.inputs) !== JSON.stringify(inputs)) {
    latest?.stop();
    latest = new Judging(files, inputs);
  }
  const judging = latest;
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listen = () => redraw({});
    judging.addEventListener("change", listen);
    return () => judging.removeEventListener("change", listen);
  }, [judging]);
  return judging;
}
