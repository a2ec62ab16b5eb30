// A solved market: its figures, its formulas, and who gains from each link.

import { Bar, Figures, Notes, Table, exactly, sentence } from "../lib/controls.js";
import { counted, readable, roughly, valueOf } from "../lib/numbers.js";
import { firstClick, html } from "../lib/ui.js";

/** @import { Formula, LinkChange, LinksResult, MarketSolveResult, Member, Setting } from "../../schema" */

/** @param {Member} member */
export const label = ({ number, name }) => (name === String(number) ? name : `${number} ${name}`);

/** @param {string} figure */
const hasLetters = (figure) => /[a-c]/.test(figure);

/** @param {string} figure */
const plain = (figure) =>
  hasLetters(figure)
    ? figure.replaceAll("-", "−").replaceAll("*", "\u200a").replaceAll("^2", "²")
    : readable(figure);

/**
 * A fraction, a decimal with its surd if it has one, or an expression.
 * @param {string} figure
 * @param {string | null} [surd]
 */
export function amount(figure, surd) {
  if (hasLetters(figure)) return html`<span class="letters">${plain(figure)}</span>`;
  const rounded = roughly(figure);
  if (surd)
    return html`<span class="exactly" title=${figure}
      >${surd.replaceAll("-", "−")} <small>${rounded}</small></span
    >`;
  return figure.includes(".") ? exactly(figure, rounded) : exactly(figure);
}

/** @param {string} change */
export const rise = (change) =>
  /^[\d/]+$/.test(change) ? exactly(change, readable(change).replace(/^(?=[1-9])/, "+")) : amount(change);

/** @param {{letter: string, firm: number, formula: Formula | null, forecasts?: number[]}} props */
function Equation({ letter, firm, formula, forecasts = [] }) {
  const x = (/** @type {number} */ number) =>
    html`<var class=${forecasts.includes(number) ? "forecast" : null}>${letter}<sub>${number}</sub></var>`;
  if (!formula) return html`<span>${x(firm)} is at a kink</span>`;
  const term = (/** @type {[string, string]} */ [number, factor]) => {
    const size = factor.replace("-", "");
    const lead = `${factor === size ? "+" : "−"} ${size === "1" ? "" : `${readable(size)} `}`;
    return [" ", html`<span>${lead}${x(Number(number))}</span>`];
  };
  return html`<span class="formula"
    >${x(firm)} =
    ${plain(formula.constant)}${Object.entries(/** @type {Record<string, string>} */ (formula.terms)).map(term)}</span
  >`;
}

/**
 * Says what market was solved, and how it was read.
 * @param {{market: Setting, notes: string[]}} props
 */
export function Understood({ market: { members, links, demand, substitution, compete }, notes }) {
  const [a, b] = demand.map(plain);
  const list = (/** @type {string} */ what, /** @type {string[]} */ all) =>
    all.every((cost) => cost === "0") ? "" : `${what} ${all.map(plain).join(", ")}`;
  const fixed = list(
    "fixed costs",
    members.map(({ fixed }) => fixed),
  );
  const parts = [
    counted(members.length, "firm") + (compete === "prices" ? " setting prices" : ""),
    `links ${links}`,
    `price ${a} − ${b === "1" ? "" : `${b} `}Q`,
    substitution !== "1" && `substitution ${plain(substitution)}`,
    list(
      "costs",
      members.map(({ cost }) => cost),
    ) || (fixed ? "" : "no costs"),
    fixed,
  ];
  return html`<p class="hint">${parts.filter(Boolean).join(", ")}.</p>
    <${Notes} notes=${notes} />`;
}

/** @param {{result: MarketSolveResult}} props */
function Verdict({ result: { checks, scope, exact } }) {
  if (scope === "local") {
    return html`<h2>Local answer <span class="pill warn">Only small deviations ruled out</span></h2>`;
  }
  const passed = exact ? "✓ Exact, and no deviation pays" : "✓ No deviation pays";
  return html`<h2>
    Equilibrium
    <span class="pill ${checks.passed ? "good" : "warn"}">${checks.passed ? passed : "A check failed"}</span>
  </h2>`;
}

/**
 * What a reader must know beside an answer's figures.
 * @param {{result: MarketSolveResult}} props
 */
export function Remarks({ result: { reason, remarks, verdict, scope, conditions, paper } }) {
  return html`${reason && html`<p>${sentence(reason)}</p>`}
    ${conditions.length > 0 && html`<p>This holds where ${conditions.map((condition) => `${plain(condition)} > 0`).join(", ")}.</p>`}
    <${Notes} notes=${remarks} />
    ${verdict && html`<p class=${scope === "local" ? "note" : "hint"}>${verdict}</p>`}
    ${
      paper &&
      html`<p class="hint">
        Row ${paper.row} of the table in Ishizuchi (2014), where these firms are ${paper.numbers.join(", ")}.
        For a price of 1 − Q and no costs it gives them ${paper.quantities.join(", ")}.
      </p>`
    }`;
}

/**
 * @param {{result: MarketSolveResult}} props
 * @returns {unknown}
 */
export function Outcome({ result }) {
  const { firms, market, corner, surds } = result;
  const understood = html`<${Understood} market=${market} notes=${result.notes} />`;
  if (!firms) {
    return html`<h2>No ordinary answer <span class="pill warn">${result.status}</span></h2>
      ${understood}
      <${Remarks} result=${result} />
      ${
        corner?.remainder &&
        html`<p class="note">
            Below is the market without the dropped firms. It is not an equilibrium of the whole.
          </p>
          <${Outcome} result=${corner.remainder} />`
      }`;
  }
  const total = valueOf(result.total_output ?? "0");
  const hasPrices = market.substitution !== "1";
  const rows = firms.map(({ quantity, price, profit }, place) => {
    const member = market.members[place];
    const made = amount(quantity, surds?.quantities[place]);
    const share = hasLetters(quantity)
      ? made
      : html`<${Bar} part=${valueOf(quantity) / (total || 1)}>${made}<//>`;
    return [
      label(member),
      member.sees.join(", ") || "–",
      share,
      ...(hasPrices ? [amount(price)] : []),
      amount(profit, surds?.profits[place]),
    ];
  });
  const figures = [
    [hasPrices ? "Mean price" : "Price", amount(result.price ?? "0", surds?.price)],
    ["Output", amount(result.total_output ?? "0")],
    ["Consumer surplus", amount(result.consumer_surplus ?? "0")],
    ["Welfare", amount(result.welfare ?? "0")],
  ];
  return html`
    <${Verdict} result=${result} />
    ${understood}
    <${Figures} figures=${figures} />
    <${Table}
      label="Firms"
      header=${["Firm", "Sees", "Quantity", ...(hasPrices ? ["Price"] : []), "Profit"]}
      words=${[1, 2]}
      rows=${rows}
    />
    <${Remarks} result=${result} />
  `;
}

/** @param {{result: MarketSolveResult}} props */
export function Formulas({ result: { firms, market } }) {
  const letter = market.compete === "prices" ? "p" : "x";
  const rows = firms?.map(({ strategy, reaction, forecasts }, place) => {
    const firm = market.members[place].number;
    return [
      label(market.members[place]),
      html`<${Equation} letter=${letter} firm=${firm} formula=${strategy} />`,
      html`<${Equation} letter=${letter} firm=${firm} formula=${reaction} forecasts=${forecasts} />`,
    ];
  });
  return html`<h2>Formulas</h2>
    <${Table}
      label="Formulas"
      header=${["Firm", "Strategy", "Reaction function"]}
      words=${[1, 2]}
      rows=${rows}
    />
    <p class="hint">
      A strategy uses only what the firm sees. In a reaction function, a choice with a dotted line is one that
      it only forecasts. Each is the piece that holds at the equilibrium.
    </p>`;
}

/** @param {{links: LinksResult, onToggle: (link: number[]) => void}} props */
export function Changes({ links: { changes, pairwise_stable, notes, now }, onToggle }) {
  const row = (/** @type {LinkChange} */ { action, leader, follower, difference, upsets, status }) => {
    const button = html`<button class="small" onClick=${firstClick(() => onToggle([leader, follower]))}>
      ${action === "add" ? "Add" : "Drop"} ${leader} → ${follower}
    </button>`;
    const happens = pairwise_stable === null ? "–" : status === "corner" ? "A corner" : upsets ? "Yes" : "No";
    return [button, ...[leader, follower].map((firm) => rise(difference?.profits[firm - 1] ?? "0")), happens];
  };
  return html`<h2>
      Who gains from a link
      ${pairwise_stable !== null && html`<span class="pill">${pairwise_stable ? "Pairwise stable" : "Not pairwise stable"}</span>`}
    </h2>
    ${notes.filter((note) => !now.notes.includes(note)).map((note) => html`<p class="note">${note}</p>`)}
    <${Table}
      label="Changes of links"
      header=${["Change", "Leader's profit", "Follower's profit", "Would happen"]}
      rows=${changes.filter(({ difference }) => difference).map(row)}
    />`;
}
