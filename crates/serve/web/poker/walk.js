// The row of seats, whose Fold and All-in buttons lead from one spot to another.

import { percent, short } from "../lib/numbers.js";
import { html } from "../lib/ui.js";

/** @import { PokerSolveResult, Spot } from "../../schema" */

/**
 * The spot that follows a history. Seats that stay in at no cost have no spot, and are skipped.
 * @param {PokerSolveResult} result
 * @param {string} history
 * @returns {Spot | undefined}
 */
export function nextSpot(result, history) {
  if (history.length >= result.seats.length) return undefined;
  return result.spots.find((spot) => spot.history === history) ?? nextSpot(result, `${history}A`);
}

/**
 * The spots that come up after a history if every later seat folds.
 * @param {PokerSolveResult} result
 * @param {string} history
 * @returns {Spot[]}
 */
export function foldingOn(result, history) {
  const spot = nextSpot(result, history);
  return spot ? [spot, ...foldingOn(result, `${spot.history}F`)] : [];
}

/** @param {{result: PokerSolveResult, spot: Spot, open: (spot: Spot) => void}} props */
export function Walk({ result, spot, open }) {
  const ahead = foldingOn(result, spot.history);
  const seat = (/** @type {PokerSolveResult["seats"][0]} */ { name, stack }, /** @type {number} */ place) => {
    const own =
      place < spot.seat
        ? result.spots.find(({ history }) => history === spot.history.slice(0, place))
        : ahead.find(({ seat }) => seat === place);
    const choice = (/** @type {string} */ letter, /** @type {string} */ text) => {
      const next = own && nextSpot(result, own.history + letter);
      return html`<button
        class=${letter === "A" ? "allin" : "fold"}
        aria-label="${name} ${text}"
        aria-pressed=${spot.history[place] === letter}
        disabled=${!next}
        onClick=${() => next && open(next)}
      >
        ${text}
      </button>`;
    };
    return html`<li key=${name} aria-current=${place === spot.seat ? "step" : null}>
      <button class="name" disabled=${!own} onClick=${() => own && open(own)}>
        <b>${name}</b> <small>${short(stack)} bb</small> <span>${own ? percent(own.share) : "–"}</span>
      </button>
      ${choice("F", "Fold")}${choice("A", "All-in")}
    </li>`;
  };
  return html`<ol class="walk" aria-label="The hand, seat by seat">
    ${result.seats.map(seat)}
  </ol>`;
}
