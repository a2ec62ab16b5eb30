// A game's equilibrium, and the advice on balancing it.

import { Bar, Figures, Notes, Problem, Table, exactly } from "../lib/controls.js";
import { percent, readable, valueOf } from "../lib/numbers.js";
import { firstClick, html } from "../lib/ui.js";
import { EquilibriumList } from "./pairs.js";

/** @import { BalanceResult, Handicap, JankenSolveResult, Sign } from "../../schema" */
/** @import { Refusal } from "../lib/api.js" */

/** @param {Sign} sign */
function remark({ useless, replaced_by, beaten_by_mixture, probability, loses_by, min, max }) {
  if (useless) return html`<span class="pill warn">✗ Useless</span> ${replaced_by.join(" or ")} does better`;
  if (beaten_by_mixture) return `Beaten by a mix of ${Object.keys(beaten_by_mixture).join(", ")}`;
  if (valueOf(probability) === 0) return html`Not played; loses by ${exactly(loses_by)}`;
  return min && max && min !== max ? html`From ${exactly(min)} to ${exactly(max)} in other equilibria` : "";
}

/** @param {{label: string, signs: Sign[]}} props */
function Shares({ label, signs }) {
  const row = (/** @type {Sign} */ sign) => {
    const part = valueOf(sign.probability);
    return [
      sign.name,
      readable(sign.probability),
      html`<${Bar} part=${part}>${percent(part)}<//>`,
      remark(sign),
    ];
  };
  return html`<${Table}
    label=${label}
    header=${[label, "Share", "Played", "Remark"]}
    words=${[2, 3]}
    rows=${signs.map(row)}
  />`;
}

/** @param {{result: JankenSolveResult}} props */
export function Equilibrium({ result }) {
  const yesOrNo = (/** @type {boolean | null} */ fact) => (fact === null ? "–" : fact ? "Yes" : "No");
  const { circle } = result;
  const shape = circle
    ? [
        ["Fair", yesOrNo(result.fair)],
        ["Amusement", result.amusement],
        ["Warps", `${circle.minimal ? "" : "≤ "}${circle.warps}`],
      ]
    : [["Value", exactly(result.value)]];
  const proof = result.exact
    ? "✓ Exact, and checked against every reply"
    : `Within ${readable(result.gap)} of an equilibrium`;
  return html`
    <h2>
      Equilibrium
      <span class="pill ${result.checked ? "good" : "warn"}"
        >${result.checked ? proof : "The check failed"}</span
      >
    </h2>
    <${Shares} label="Signs" signs=${result.signs} />
    ${result.columns && html`<${Shares} label="Columns" signs=${result.columns} />`}
    ${result.equilibria && result.equilibria.length > 1 && html`<${EquilibriumList} result=${result} />`}
    <${Figures}
      figures=${[["Unique", yesOrNo(result.unique)], ["Useless", [...result.signs, ...(result.columns ?? [])].filter((sign) => sign.useless).length], ...shape]}
    />
    <${Notes} notes=${result.notes} />
  `;
}

/** @param {{balance?: BalanceResult, error?: Refusal, onSwap: (pairs: string[][]) => void}} props */
export function Advice({ balance, error, onSwap }) {
  if (error || !balance)
    return html`<h2>Balance</h2>
      <${Problem} error=${error} />`;
  const { handicaps, reversals } = balance;
  const needed = [...handicaps, ...(balance.column_handicaps ?? [])].filter(
    ({ handicap }) => handicap !== "0",
  );
  const row = (/** @type {Handicap} */ { name, handicap }) => [
    name,
    valueOf(handicap) > 0 ? "▲ Strengthen" : "▼ Weaken",
    exactly(handicap),
  ];
  const pairs = reversals?.pairs;
  return html`
    <h2>Balance</h2>
    ${
      pairs?.length
        ? html`<p>
              So that no sign is useless,
              ${pairs.map(([winner, loser]) => `let ${loser} beat ${winner}`).join(", and ")}.
            </p>
            <div class="buttons">
              <button onClick=${firstClick(() => onSwap(pairs))}>Make that change</button>
            </div>`
        : reversals &&
          !pairs &&
          html`<p>
            ${reversals.minimal ? "No" : "The search found no"} swap of winners that leaves every sign
            useful${reversals.minimal ? " exists" : ""}.
          </p>`
    }
    ${
      needed.length
        ? html`<p>For all signs to be played equally, add this to each one's result against every other:</p>
            <${Table}
              label="Handicaps"
              header=${["Sign", "Change", "By"]}
              words=${[1]}
              rows=${needed.map(row)}
            />`
        : html`<p>Playing all signs equally is an equilibrium already.</p>`
    }
  `;
}
