// Two solves' charts side by side, and the hands that change.

import { Notes, Table, capitalised } from "../lib/controls.js";
import { atMost, percent, short, signed } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { HANDS, RANKS } from "./hands.js";
import { termsOf } from "./picture.js";
import { coloursOf } from "./tree/colours.js";

/** @import { ComparedSolve, ComparedSpot, PokerCompareResult } from "../../schema" */

export const SIDES = ["First", "Second"];

/** @param {{spot: ComparedSpot, side: number}} props */
function SideChart({ spot, side }) {
  const { title, share, actions } = spot.charts[side];
  const cell = (/** @type {number} */ place) => {
    const name = HANDS[place];
    const kind = actions[place];
    const changes = spot.changes.some(({ hand }) => hand === name);
    return html`<div
      role="cell"
      class="cell ${changes ? "changed" : ""} ${kind === "fold" ? "out" : ""}"
      style=${{ background: kind ? coloursOf([{ kind }])[0] : "none" }}
      title=${kind}
      aria-label=${`${name} ${kind ?? "is never held"}${changes ? ", changes" : ""}`}
    >
      <b>${name}</b>
    </div>`;
  };
  return html`<div class="stack">
    <h3>${SIDES[side]}: ${title}, ${percent(share)}</h3>
    <div role="table" aria-label="${SIDES[side]}: ${title}" class="grid">
      ${RANKS.map((_, row) => html`<div role="row">${RANKS.map((_, column) => cell(13 * row + column))}</div>`)}
    </div>
  </div>`;
}

/** @param {{spot: ComparedSpot}} props */
function Changes({ spot }) {
  if (!spot.changes.length) return html`<p>No hand changes.</p>`;
  const rows = spot.changes.map(({ hand, actions, leads, close }) => [
    close ? `${hand} (close)` : hand,
    ...actions.map((action, side) => `${capitalised(action)} by ${signed(leads[side], 2)}`),
  ]);
  return html`${spot.ranges.map(
      ({ actions, close, range, share }) =>
        html`<p class="range">
          ${capitalised(actions.join(" to "))}${close && ", though close in both"} (${percent(share)}):
          ${range}
        </p>`,
    )}
    <details>
      <summary>What each action gains, in big blinds</summary>
      <${Table} label="Changes for ${spot.charts[0].title}" header=${["Hand", ...SIDES]} rows=${rows} />
    </details>`;
}

/** @param {{solve: ComparedSolve, side: number}} props */
function Game({ solve: { table, tree, seats, locked, converged }, side }) {
  const regret = Math.max(...seats.map((seat) => seat.regret.upper));
  return html`<p class="hint">
    <b>${SIDES[side]}:</b> ${seats.map((seat) => short(seat.stack)).join(", ")} bb,
    ${tree ? " with limps and small raises" : " push or fold"}${locked && ", with locked ranges"}.
    ${termsOf(table)}. No seat can gain more than ${atMost(regret, 4)} bb a
    hand${!converged && ", which is short of the target"}.
  </p>`;
}

/** @param {{result: PokerCompareResult}} props */
export function Compared({ result }) {
  const actions = result.spots.flatMap((spot) => spot.charts.flatMap((chart) => chart.actions));
  const kinds = [...new Set(actions)].filter((kind) => kind !== null);
  return html`<section class="card stack" aria-label="The two games">
      ${result.solves.map((solve, side) => html`<${Game} solve=${solve} side=${side} />`)}
      <${Notes} notes=${result.notes} />
      <p class="legend">
        ${kinds.map((kind) => html`<span><i class="swatch" style=${{ background: coloursOf([{ kind }])[0] }}></i>${capitalised(kind)}</span>`)}
        <span>An outline marks a hand that changes.</span>
      </p>
    </section>
    ${result.spots.map(
      (spot) =>
        html`<section class="card stack">
          <div class="side-by-side">
            ${SIDES.map((_, side) => html`<${SideChart} spot=${spot} side=${side} />`)}
          </div>
          <${Changes} spot=${spot} />
        </section>`,
    )}`;
}
