// The signs in tiers, by how they do against the field.

import { Table } from "../lib/controls.js";
import { percent, valueOf } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { unitsOf } from "./units.js";

/** @import { JankenSolveResult, TierList, TieredSign } from "../../schema" */

/** @param {{result: JankenSolveResult, list: TierList}} props */
export function Tiers({ result, list }) {
  const { level } = unitsOf(result);
  const row = (/** @type {TieredSign} */ { name, tier, tiers, usage, score, interval }) => [
    name,
    html`<span class="pill">${tier ?? "Too few games"}</span>`,
    usage ? percent(valueOf(usage)) : "–",
    level(score),
    ...(interval ? [interval.map(level).join(" to "), [...new Set(tiers)].join(" to ")] : []),
  ];
  return html`
    <h2>Against the field</h2>
    <${Table}
      label="Tiers"
      header=${["Sign", "Tier", "Usage", "Score", ...(result.counted ? ["90% interval", "Could be"] : [])]}
      words=${[1]}
      rows=${list.signs.map(row)}
    />
    <p class="hint">
      The field is as in ${list.source}. Tier B is within 2% of the table's scale of
      ${result.columns ? "the rows' mean" : "even"}, and A and C within 5%.
    </p>
  `;
}
