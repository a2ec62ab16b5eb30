// Makes the spot that is on show sharp, by solving again with that spot named, as `--spot` does.

import { useRef } from "../lib/ui.js";

/** @import { Refusal } from "../lib/api.js" */

/** @typedef {{converged: boolean, spots: {history: string, sharp: boolean, rough: boolean}[]}} Solved */
/**
 * @template Result
 * @typedef {object} Solve
 * @property {string} stage
 * @property {Result} [result]
 * @property {number} deals
 * @property {Refusal} [error]
 * @property {() => void} cancel
 * @property {() => void} restart
 */

/** @type {(result: Solved, history: string) => boolean} */
const settles = (result, history) =>
  result.spots.some((spot) => spot.history === history && spot.sharp && !spot.rough);

/**
 * The solve to show for a spot. It is the first one if that made the spot sharp. Otherwise the first stays on
 * show until a second has. So a chart does not depend on which spots were opened before it.
 * @template {Solved} Result
 * @template {Solve<Result>} Solving
 * @param {Solving & Solve<Result>} first The solve that names no spot.
 * @param {string | undefined} history
 * @param {(spot: string | null) => Solving & Solve<Result>} useSecond Solves for a spot, or not at all.
 */
export function useSharpened(first, history, useSecond) {
  const kept = useRef({
    of: first.result,
    all: /** @type {{history: string, solve: Solving & Solve<Result>}[]} */ ([]),
  });
  if (kept.current.of !== first.result) kept.current = { of: first.result, all: [] };
  const isOpen =
    history !== undefined &&
    first.stage === "done" &&
    first.result?.converged &&
    !settles(first.result, history);
  const known = isOpen
    ? kept.current.all.find(
        (earlier) =>
          earlier.history === history || (earlier.solve.result && settles(earlier.solve.result, history)),
      )
    : undefined;
  const second = useSecond(isOpen && !known ? history || "first" : null);
  if (!isOpen || known) return { solve: known?.solve ?? first, isRefining: false };
  if (second.stage !== "done") {
    const { stage, deals, error, cancel, restart } = second;
    return { solve: { ...first, stage, deals, error, cancel, restart }, isRefining: true };
  }
  // A solve for a common spot serves them all. One for a rare spot serves no other, and is large.
  const servesOthers = (/** @type {typeof kept.current.all[0]} */ { history, solve }) =>
    solve.result?.spots.some((spot) => spot.sharp && spot.history !== history);
  kept.current.all = [...kept.current.all.filter(servesOthers), { history, solve: second }];
  return { solve: second, isRefining: false };
}
