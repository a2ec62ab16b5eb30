// The row of seats, whose Fold and All-in buttons lead from one spot to another.

import { percent, short } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { caption } from "./hands.js";

/** @import { Hand, PokerSolveResult, Spot } from "../../schema" */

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

/**
 * What a seat does with the pinned hand.
 * @param {{name: string, hand?: Hand}} props
 */
function Pinned({ name, hand }) {
  if (!hand || hand.gain === null) return html`<small class="pinned">${name} –</small>`;
  const action = hand.allin === 0 ? "fold" : hand.allin === 1 ? "all-in" : caption(hand, 0);
  return html`<small class="pinned">${name} ${action}</small>`;
}

/** @param {{result: PokerSolveResult, spot: Spot, pinned: string, open: (spot: Spot) => void}} props */
export function Walk({ result, spot, pinned, open }) {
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
        ${pinned && html`<${Pinned} name=${pinned} hand=${own?.hands[pinned]} />`}
      </button>
      ${choice("F", "Fold")}${choice("A", "All-in")}
    </li>`;
  };
  return html`<ol class="walk" aria-label="The hand, seat by seat">
    ${result.seats.map(seat)}
  </ol>`;
}
