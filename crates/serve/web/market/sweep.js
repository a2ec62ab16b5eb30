// The page that solves a market over a range of one figure.

import { useInputs } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { Problem, Table, Text, binder } from "../lib/controls.js";
import { valueOf } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { Understood, label } from "./answer.js";
import { structureOf } from "./firms.js";
import { Plot } from "./plot.js";
import { TERMS, Terms, useTerms } from "./terms.js";

/** @import { MarketSolveResult, MarketSweepResult } from "../../schema" */

const INPUTS = {
  structure: "1>2",
  firms: "",
  names: "",
  vary: "c2",
  from: "0",
  to: "0.6",
  step: "",
  ...TERMS,
};

/** @param {number} figure */
const short = (figure) => (Number.isFinite(figure) ? String(Number(figure.toPrecision(5))) : "–");

/** @param {MarketSolveResult} solution */
function kind({ kept_out, status, firms, scope, several, checks }) {
  const out = kept_out.map(({ firm, deterred }) => `${firm} ${deterred ? "deterred" : "blockaded"}`);
  const whole = status === "corner" ? !firms && "unsolved" : status;
  return [...out, whole, scope === "local" && scope, several && "several", !checks.passed && "a check failed"]
    .filter(Boolean)
    .join(", ");
}

/** @param {{result: MarketSweepResult}} props */
function Swept({ result: { points, vary, meaning, notes } }) {
  const { market } = points[0].solution;
  const values = points.map(({ value }) => valueOf(value));
  /** @type {(of: (solution: MarketSolveResult) => string | null | undefined) => number[]} */
  const figures = (of) => points.map(({ solution }) => valueOf(of(solution) ?? "NaN"));
  const byFirm = (/** @type {"quantity" | "price" | "profit"} */ key) =>
    market.members.map((member, place) => ({
      name: `Firm ${label(member)}`,
      mark: String(member.number),
      figures: figures(({ firms }) => firms?.[place][key]),
    }));
  /** @type {(name: string, key: "price" | "welfare" | "consumer_surplus") => import("./plot.js").Series} */
  const total = (name, key) => ({ name, mark: "", figures: figures((solution) => solution[key]) });
  const isOnePrice = points.every(({ solution }) => solution.market.substitution === "1");
  const plots = Object.entries({
    Quantity: byFirm("quantity"),
    Profit: byFirm("profit"),
    Price: isOnePrice ? [total("Price", "price")] : byFirm("price"),
    Surplus: [total("Welfare", "welfare"), total("Consumer surplus", "consumer_surplus")],
  });
  const columns = plots.flatMap(([title, all]) =>
    all.map((series) => ({ ...series, name: series.mark ? `${title} ${series.mark}` : series.name })),
  );
  const rows = points.map(({ solution }, place) => [
    short(values[place]),
    kind(solution),
    ...columns.map(({ figures }) => short(figures[place])),
  ]);
  return html`<div class="pair-up">
      ${plots.map(([title, all]) => html`<${Plot} title=${title} axis=${vary} values=${values} all=${all} />`)}
    </div>
    <section class="card stack">
      <h2>Varying ${meaning}</h2>
      <p class="hint">Only these values were solved, so a steep line may be a jump. At the first of them:</p>
      <${Understood} market=${market} notes=${notes} />
      <${Table}
        label="Every value"
        header=${[vary, "Answer", ...columns.map(({ name }) => name)]}
        words=${[1]}
        rows=${rows}
      />
    </section>`;
}

export function Sweep() {
  const [inputs, change] = useInputs(INPUTS);
  const { terms, notes, error: wrongTerms } = useTerms({ ...inputs, symbolic: "" });
  const { vary, from, to, step } = inputs;
  const request = terms
    ? { market: { ...terms, ...structureOf(inputs) }, vary, from, to, step: step.trim() || null }
    : (wrongTerms ?? null);
  const { value, error, isStale } = useAnswer("/api/market/sweep", request);
  const bind = binder(inputs, change, error);
  return html`<div class="layout">
    <section class="card stack" aria-label="The market">
      <div class="fields">
        <${Text} label="Links" takesLines ...${bind("structure")} />
        <${Text}
          label="Firms"
          hint="As the links have"
          ...${bind("firms")}
          onCommit=${(/** @type {string} */ firms) => change({ firms, names: "" })}
        />
        <${Text} label="Vary" hint="a, b, G, c2 or F2" ...${bind("vary")} />
        <${Text} label="In steps of" hint="A twentieth" ...${bind("step")} />
        <${Text} label="From" ...${bind("from")} />
        <${Text} label="To" ...${bind("to")} />
      </div>
      <p class="hint">
        Vary a, b or G; a cost such as c2, or a fixed cost such as F2; or c or F for every firm's.
      </p>
      <${Terms} bind=${bind} notes=${notes} needsNumbers />
      <${Problem} error=${error} except=${Object.keys(INPUTS).filter((name) => name !== "names")} />
    </section>
    ${value && html`<div class="stack ${isStale ? "stale" : ""}" aria-busy=${isStale}><${Swept} result=${value} /></div>`}
  </div>`;
}
