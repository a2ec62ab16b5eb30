// A solved market: its figures, its formulas, and who gains from each link.

import { Bar, Figures, Table, exactly, sentence } from "../lib/controls.js";
import { counted, readable, valueOf } from "../lib/numbers.js";
import { firstClick, html } from "../lib/ui.js";

/** @import { Formula, LinkChange, LinksResult, MarketSolveResult, Member, Setting } from "../../schema" */

/** @param {Member} member */
const label = ({ number, name }) => (name === String(number) ? name : `${number} ${name}`);

/** @param {{firm: number, formula: Formula, forecasts?: number[]}} props */
function Equation({ firm, formula: { constant, terms }, forecasts = [] }) {
  const x = (/** @type {number} */ number) =>
    html`<var class=${forecasts.includes(number) ? "forecast" : null}>x<sub>${number}</sub></var>`;
  const term = (/** @type {[string, string]} */ [number, factor]) => {
    const size = factor.replace("-", "");
    const lead = `${factor === size ? "+" : "−"} ${size === "1" ? "" : `${readable(size)} `}`;
    return [" ", html`<span>${lead}${x(Number(number))}</span>`];
  };
  return html`<span class="formula"
    >${x(firm)} =
    ${readable(constant)}${Object.entries(/** @type {Record<string, string>} */ (terms)).map(term)}</span
  >`;
}

/**
 * Says what market was solved, and how it was read.
 * @param {{market: Setting, notes: string[]}} props
 */
function Understood({ market: { members, links, demand }, notes }) {
  const [a, b] = demand.map(readable);
  const costs = members.map(({ cost }) => readable(cost));
  const paid = costs.every((cost) => cost === "0") ? "no costs" : `costs ${costs.join(", ")}`;
  return html`<p class="hint">
      ${counted(members.length, "firm")}, links ${links}, price ${a} − ${b === "1" ? "" : `${b} `}Q, ${paid}.
    </p>
    ${notes.map((note) => html`<p class="note">${note}</p>`)}`;
}

/** @param {{result: MarketSolveResult}} props */
function Verdict({ result: { checks, scope } }) {
  if (scope === "local") {
    return html`<h2>Local answer <span class="pill warn">Only small deviations ruled out</span></h2>
      <p class="note">
        Large deviations were not ruled out, so this may be no equilibrium. A firm may earn more by making
        enough to keep another out.
      </p>`;
  }
  return html`<h2>
    Equilibrium
    <span class="pill ${checks.passed ? "good" : "warn"}"
      >${checks.passed ? "✓ Exact, and both forms agree" : "A check failed"}</span
    >
  </h2>`;
}

/**
 * @param {{result: MarketSolveResult}} props
 * @returns {unknown}
 */
export function Outcome({ result }) {
  const { firms, market, corner } = result;
  const understood = html`<${Understood} market=${market} notes=${result.notes} />`;
  if (!firms) {
    return html`<h2>No ordinary answer <span class="pill warn">${result.status}</span></h2>
      ${understood}
      <p>${sentence(result.reason ?? "")}</p>
      ${
        corner?.remainder &&
        html`<p class="note">
            Below is the market without the dropped firms. It is not an equilibrium of the whole.
          </p>
          <${Outcome} result=${corner.remainder} />`
      }`;
  }
  const total = valueOf(result.total_output ?? "0");
  const rows = firms.map(({ quantity, profit }, place) => {
    const member = market.members[place];
    const share = html`<${Bar} part=${valueOf(quantity) / (total || 1)}>${exactly(quantity)}<//>`;
    return [label(member), member.sees.join(", ") || "–", share, exactly(profit)];
  });
  const figures = {
    Price: result.price,
    Output: result.total_output,
    "Consumer surplus": result.consumer_surplus,
    Welfare: result.welfare,
  };
  return html`
    <${Verdict} result=${result} />
    ${understood}
    <${Figures} figures=${Object.entries(figures).map(([name, figure]) => [name, exactly(figure ?? "0")])} />
    <${Table} label="Firms" header=${["Firm", "Sees", "Quantity", "Profit"]} words=${[1, 2]} rows=${rows} />
  `;
}

/** @param {{result: MarketSolveResult}} props */
export function Formulas({ result: { firms, market } }) {
  const rows = firms?.map(({ strategy, reaction, forecasts }, place) => {
    const firm = market.members[place].number;
    return [
      label(market.members[place]),
      html`<${Equation} firm=${firm} formula=${strategy} />`,
      html`<${Equation} firm=${firm} formula=${reaction} forecasts=${forecasts} />`,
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
      A strategy uses only what the firm sees. In a reaction function, a quantity with a dotted line is one
      that it only forecasts.
    </p>`;
}

/** @param {{links: LinksResult, onToggle: (link: number[]) => void}} props */
export function Changes({ links: { changes, pairwise_stable, notes, now }, onToggle }) {
  const row = (/** @type {LinkChange} */ { action, leader, follower, difference, upsets }) => {
    const rise = (/** @type {number} */ firm) => {
      const change = difference?.profits[firm - 1] ?? "0";
      return exactly(change, readable(change).replace(/^(?=[1-9])/, "+"));
    };
    const button = html`<button class="small" onClick=${firstClick(() => onToggle([leader, follower]))}>
      ${action === "add" ? "Add" : "Drop"} ${leader} → ${follower}
    </button>`;
    return [button, rise(leader), rise(follower), upsets ? "Yes" : "No"];
  };
  return html`<h2>
      Who gains from a link
      <span class="pill">${pairwise_stable ? "Pairwise stable" : "Not pairwise stable"}</span>
    </h2>
    ${notes.filter((note) => !now.notes.includes(note)).map((note) => html`<p class="note">${note}</p>`)}
    <${Table}
      label="Changes of links"
      header=${["Change", "Leader's profit", "Follower's profit", "Would happen"]}
      rows=${changes.filter(({ difference }) => difference).map(row)}
    />`;
}
