// A solved strategy that a game asks for its moves.

import load, { Playbook as Loaded } from "./built/solver.js";
import { KinkouError, refused } from "./error.js";
import { solver } from "./workers.js";

/**
 * @typedef {object} Turn
 * @property {string} hand Two cards such as `Ks7d`, or a hand such as `K7o`.
 * @property {string} [history] What the earlier seats did, such as `FA`, or in a tree `FR2`. By default nothing.
 * @property {number[]} [stacks] For a pack: the stacks in big blinds and in acting order, before any posting.
 * @property {number} [luck] From 0 up to 1. It picks the action of a hand that mixes, and is random by default.
 */
/**
 * @typedef {object} Playbook
 * @property {number} seats
 * @property {(turn: Turn) => string} move `A` for all-in or `F` for fold, and in a tree also a code such as `C` or `R2`.
 */

/** @type {<T>(work: () => T) => T} */
const explained = (work) => {
  try {
    return work();
  } catch (error) {
    throw typeof error === "string" ? refused(error) : error;
  }
};

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Reads the text of a playbook or a pack. Its moves then come at once, on the caller's own thread.
 * @param {string} text
 * @returns {Promise<Playbook>}
 */
export async function loadPlaybook(text) {
  if (typeof text !== "string")
    throw new KinkouError("playbook", "it must be the text of a playbook or a pack");
  const { module } = await solver();
  await (loading ??= load({ module_or_path: module }));
  const book = explained(() => new Loaded(text));
  return {
    seats: book.seats(),
    move({ hand, history = "", stacks, luck = Math.random() }) {
      if (!(luck >= 0 && luck < 1)) throw new KinkouError("luck", "it must be from 0 up to 1");
      return explained(() =>
        book.action(String(history), String(hand), stacks && Float64Array.from(stacks), luck),
      );
    },
  };
}
