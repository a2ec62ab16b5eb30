// The page that puts two structures of one market side by side.

import { useInputs } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { Notes, Problem, Table, Text, binder } from "../lib/controls.js";
import { html } from "../lib/ui.js";
import { Remarks, Understood, amount, label, rise } from "./answer.js";
import { structureOf } from "./firms.js";
import { Thumbnail, linksOf } from "./graph.js";
import { TERMS, Terms, useTerms } from "./terms.js";

/** @import { MarketCompareResult } from "../../schema" */

const INPUTS = { structure: "1>2", other: "none", firms: "", names: "", ...TERMS };
const TOTALS = /** @type {const} */ ([
  ["Price", "price"],
  ["Consumer surplus", "consumer_surplus"],
  ["Welfare", "welfare"],
]);

/** @param {MarketCompareResult} result */
function rowsOf({ first, second, difference }) {
  /** @type {(name: string, ...figures: (string | null | undefined)[]) => unknown[]} */
  const row = (name, was, now, change) => [
    name,
    was ? amount(was) : "–",
    now ? amount(now) : "–",
    change ? rise(change) : "–",
  ];
  /** @type {(name: string, one: "quantity" | "profit", all: "quantities" | "profits") => unknown[][]} */
  const byFirm = (name, one, all) =>
    first.market.members.map((member, place) =>
      row(
        `${name} of ${label(member)}`,
        first.firms?.[place][one],
        second.firms?.[place][one],
        difference?.[all][place],
      ),
    );
  const isMean = first.market.substitution !== "1";
  return [
    ...byFirm("Quantity", "quantity", "quantities"),
    ...byFirm("Profit", "profit", "profits"),
    ...TOTALS.map(([name, key]) =>
      row(isMean && key === "price" ? "Mean price" : name, first[key], second[key], difference?.[key]),
    ),
  ];
}

export function Contrast() {
  const [inputs, change] = useInputs(INPUTS);
  const { terms, notes, error: wrongTerms } = useTerms(inputs);
  const request = terms
    ? { market: { ...terms, ...structureOf(inputs) }, other: inputs.other }
    : (wrongTerms ?? null);
  const { value, error, isStale } = useAnswer("/api/market/compare", request);
  const bind = binder(inputs, change, error);
  return html`<div class="layout">
    <section class="card stack" aria-label="The market">
      <div class="fields">
        <${Text} label="First structure" takesLines ...${bind("structure")} />
        <${Text} label="Second structure" hint="1>2, or none" takesLines ...${bind("other")} />
        <${Text}
          label="Firms"
          hint="As the links have"
          ...${bind("firms")}
          onCommit=${(/** @type {string} */ firms) => change({ firms, names: "" })}
        />
      </div>
      <${Terms} bind=${bind} notes=${notes} />
      <${Problem} error=${error} except=${["structure", "other", "firms", ...Object.keys(TERMS)]} />
    </section>
    ${
      value &&
      html`<div class="stack ${isStale ? "stale" : ""}" aria-busy=${isStale}>
        <section class="card stack">
          <${Notes} notes=${value.notes} />
          <${Table}
            label="Both structures"
            header=${["Figure", "First", "Second", "Change"]}
            rows=${rowsOf(value)}
          />
        </section>
        <div class="pair-up">
          ${[value.first, value.second].map(
            (side, place) =>
              html`<section class="card stack">
                <h2>${place ? "Second" : "First"}</h2>
                <${Thumbnail} firms=${side.market.members.length} links=${linksOf(side.market.members)} />
                <${Understood} market=${side.market} notes=${[]} />
                <${Remarks} result=${side} />
              </section>`,
          )}
        </div>
      </div>`
    }
  </div>`;
}
