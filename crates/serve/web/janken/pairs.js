// The equilibria of a game in which each player has payoffs of their own.

import { Notes, Table, exactly } from "../lib/controls.js";
import { grouped, readable } from "../lib/numbers.js";
import { html } from "../lib/ui.js";

/** @import { JankenEquilibrium, JankenSolveResult, Sign } from "../../schema" */

const MOST_LISTED = 200;

/**
 * Such as `Hawk`, or `Hawk: 1/2, Dove: 1/2`.
 * @type {(shares: string[], signs: Sign[]) => string}
 */
const mix = (shares, signs) =>
  signs
    .flatMap(({ name }, sign) =>
      shares[sign] === "0" ? [] : shares[sign] === "1" ? name : `${name}: ${readable(shares[sign])}`,
    )
    .join(", ");

/** @param {{result: JankenSolveResult}} props */
export function EquilibriumList({ result: { equilibria, signs, columns } }) {
  const all = equilibria ?? [];
  const hasLines = new Set(all.map(({ component }) => component)).size < all.length;
  const row = (/** @type {JankenEquilibrium} */ found, /** @type {number} */ place) => [
    place + 1,
    mix(found.row, signs),
    mix(found.column, columns ?? signs),
    ...found.payoffs.map((payoff) => exactly(payoff)),
    [found.symmetric && "Both play alike", hasLines && `Set ${found.component + 1}`]
      .filter(Boolean)
      .join("; "),
  ];
  return html`
    <${Table}
      label="Equilibria"
      header=${["No.", "Row plays", "Column plays", "Row gets", "Column gets", "Remark"]}
      words=${[1, 2, 5]}
      rows=${all.slice(0, MOST_LISTED).map(row)}
    />
    ${all.length > MOST_LISTED && html`<p class="hint">These are the first ${MOST_LISTED}.</p>`}
    ${
      hasLines &&
      html`<p class="hint">
        These are the extreme ones. Where two of a set have one player's mix in common, every mix between the
        other's is an equilibrium too.
      </p>`
    }
  `;
}

/** @param {{result: JankenSolveResult}} props */
export function Equilibria({ result }) {
  const count = result.equilibria?.length ?? 0;
  const isOnly = result.all_equilibria ? "The only equilibrium" : "One equilibrium";
  return html`
    <h2>
      ${count === 1 ? isOnly : `${grouped(count)} equilibria`}
      <span class="pill ${result.checked ? "good" : "warn"}"
        >${result.checked ? "✓ Exact, and checked against every reply" : "The check failed"}</span
      >
    </h2>
    ${!result.all_equilibria && html`<p class="note">The game is too large to list them all.</p>`}
    <${EquilibriumList} result=${result} />
    <${Notes} notes=${result.notes} />
  `;
}
