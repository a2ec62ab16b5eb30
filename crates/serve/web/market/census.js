// The page that asks whether moving first pays, across every structure of one size.

import { addressOf, useInputs } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { Figures, Notes, Problem, Select, Table, binder } from "../lib/controls.js";
import { grouped } from "../lib/numbers.js";
import { useNumbers } from "../lib/typed.js";
import { html } from "../lib/ui.js";
import { GOODS, Goods, goodsOf } from "./terms.js";

/** @import { MarketSurveyResult } from "../../schema" */

const INPUTS = { firms: "4", ...GOODS };

/** @param {{result: MarketSurveyResult}} props */
function Findings({ result }) {
  const { moving_first: first, substitution, compete, firms } = result;
  const goods = { firms: String(firms), substitution, ...(compete === "prices" && { compete }) };
  const example = (/** @type {string | null | undefined} */ structure) =>
    structure ? html`<a href=${addressOf("market", { structure, ...goods })}>${structure}</a>` : "–";
  const counts = {
    Structures: result.structures,
    Irregular: result.irregular,
    "Pays on every link": first.always_pays,
    "On some links": first.sometimes_pays,
    "On no link": first.never_pays,
  };
  const links = [
    ["The leader", grouped(first.leader_ahead), example(first.leader_ahead_in)],
    ["The follower", grouped(first.follower_ahead), example(first.follower_ahead_in)],
    ["Neither", grouped(first.level), "–"],
  ];
  const extremes = [
    ["Best for consumers", example(result.best_for_consumers?.example)],
    ["Worst for consumers", example(result.worst_for_consumers?.example)],
    ["Best for one firm", example(result.best_for_one_firm?.example)],
    ["Worst for one firm", example(result.worst_for_one_firm?.example)],
  ];
  return html`<${Notes} notes=${result.notes} />
    <${Figures} figures=${Object.entries(counts).map(([name, count]) => [name, grouped(count)])} />
    <${Table}
      label="The ends of each link"
      header=${["Who earns more", "Links", "As in"]}
      words=${[2]}
      rows=${links}
    />
    <${Table} label="Extremes" header=${["Extreme", "Structure"]} words=${[1]} rows=${extremes} />
    <p class="hint">With a = b = 1 and no costs. A census rules out only small deviations.</p>`;
}

export function Census() {
  const [inputs, change] = useInputs(INPUTS);
  const size = useNumbers({ firms: inputs.firms });
  const request = size.numbers
    ? { firms: size.numbers.firms ?? 0, ...goodsOf(inputs) }
    : (size.error ?? null);
  const { value, error, isStale } = useAnswer("/api/market/survey", request);
  const bind = binder(inputs, change, error);
  return html`<section class="card stack" aria-label="The census">
    <div class="fields filters">
      <${Select} label="Firms" options=${[..."23456"].map((firms) => [firms])} ...${bind("firms")} />
      <${Goods} bind=${bind} />
    </div>
    <${Problem} error=${error} except=${Object.keys(INPUTS)} />
    ${value && html`<div class="stack ${isStale ? "stale" : ""}" aria-busy=${isStale}><${Findings} result=${value} /></div>`}
  </section>`;
}
