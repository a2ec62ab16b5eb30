// The fields for demand, costs and goods, which the market's pages share.

import { Check, Select, Text } from "../lib/controls.js";
import { useNumbers } from "../lib/typed.js";
import { html } from "../lib/ui.js";

export const GOODS = { substitution: "", compete: "" };
export const TERMS = { demand: "", costs: "", fixed: "", ...GOODS, symbolic: "" };
const CHOICES = [
  ["", "Quantities"],
  ["prices", "Prices"],
];

/** @param {typeof GOODS} inputs */
export const goodsOf = ({ substitution, compete }) => ({
  substitution: substitution.trim() || null,
  compete: compete || null,
});

/**
 * Reads those fields. `terms` is their part of a request, unless they are being read or have an error. In letters
 * the numbers for demand and costs are kept, but not sent.
 * @param {typeof TERMS & {firms?: string}} inputs
 */
export function useTerms(inputs) {
  const symbolic = Boolean(inputs.symbolic);
  const { numbers, error } = useNumbers({
    fixed: inputs.fixed,
    firms: inputs.firms,
    ...(!symbolic && { demand: inputs.demand, costs: inputs.costs }),
  });
  const terms = numbers && {
    firms: numbers.firms,
    demand: numbers.demand,
    costs: numbers.costs,
    fixed: numbers.fixed,
    ...goodsOf(inputs),
    symbolic,
  };
  return { terms, notes: numbers?.notes ?? [], error };
}

/** @param {{bind: (name: keyof typeof GOODS) => object}} props */
export function Goods({ bind }) {
  return html`<${Text} label="Substitution G" hint="1: the same good" ...${bind("substitution")} />
    <${Select} label="Firms set" options=${CHOICES} ...${bind("compete")} />`;
}

/** @param {{bind: (name: keyof typeof TERMS) => {value: string}, notes: string[], needsNumbers?: boolean}} props */
export function Terms({ bind, notes, needsNumbers }) {
  return html`<div class="fields">
      ${
        (needsNumbers || !bind("symbolic").value) &&
        html`<${Text} label="a, b of the price a − bQ" hint="1, 1" ...${bind("demand")} />
          <${Text} label="Each firm's cost" hint="All 0, or one for all" ...${bind("costs")} />`
      }
      <${Goods} bind=${bind} />
      <${Text} label="Fixed costs" hint="All 0, or one for all" ...${bind("fixed")} />
    </div>
    ${!needsNumbers && html`<${Check} label="Keep a, b and the costs as letters" ...${bind("symbolic")} />`}
    ${notes.map((note) => html`<p class="hint">${note}</p>`)}`;
}
