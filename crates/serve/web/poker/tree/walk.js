// The hand turn by turn. Each action's button leads to the spot that follows it.

import { capitalised } from "../../lib/controls.js";
import { percent, short } from "../../lib/numbers.js";
import { html } from "../../lib/ui.js";
import { coloursOf } from "./colours.js";

/** @import { TreeResult, TreeSpot } from "../../../schema" */

/**
 * The turns that lead to a spot, each with the place of the action that was taken. Then come the spot itself,
 * and those that follow if everyone folds.
 * @param {TreeSpot[]} spots
 * @param {TreeSpot} spot
 */
function turnsThrough(spots, spot) {
  const target = spots.indexOf(spot);
  /** @type {{spot: TreeSpot, taken: number}[]} */
  const turns = [];
  for (let place = /** @type {number | null} */ (0); place !== null;) {
    /** @type {TreeSpot["actions"]} */
    const actions = spots[place].actions;
    // Spots are listed depth first, so the way on is the last action that does not lead past the target.
    const taken = place < target ? actions.findLastIndex(({ next }) => next !== null && next <= target) : -1;
    turns.push({ spot: spots[place], taken });
    place = taken < 0 && actions[0].kind !== "fold" ? null : actions[Math.max(taken, 0)].next;
  }
  return turns;
}

/** @param {{result: TreeResult, spot: TreeSpot, pinned: string, open: (history: string) => void}} props */
export function TreeWalk({ result: { spots, seats }, spot, pinned, open }) {
  const turn = (/** @type {{spot: TreeSpot, taken: number}} */ { spot: own, taken }) => {
    const { name, stack } = seats[own.seat];
    const colours = coloursOf(own.actions);
    const action = (/** @type {TreeSpot["actions"][0]} */ action, /** @type {number} */ place) =>
      html`<button
        class="action"
        style=${{ "--colour": colours[place] }}
        aria-label="${name} ${action.name}"
        aria-pressed=${place === taken}
        disabled=${action.next === null}
        onClick=${() => action.next !== null && open(spots[action.next].history)}
      >
        ${action.kind === "raise" ? `Raise ${short(action.to)}` : capitalised(action.name)}
        <small>${percent(pinned ? own.hands[pinned].chances[place] : action.frequency, 0)}</small>
      </button>`;
    return html`<li key=${own.history} aria-current=${own === spot ? "step" : null}>
      <button class="name" onClick=${() => open(own.history)}>
        <b>${name}</b> <small>${short(stack)} bb</small>
        ${pinned && html`<small class="pinned">with ${pinned}</small>`}
      </button>
      ${own.actions.map(action)}
    </li>`;
  };
  return html`<ol class="walk branching" aria-label="The hand, turn by turn">
    ${turnsThrough(spots, spot).map(turn)}
  </ol>`;
}
