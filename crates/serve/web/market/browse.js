// The page that lists every structure of one size.

import { addressOf, useInputs } from "../lib/address.js";
import { Refusal, useAnswer } from "../lib/api.js";
import { Problem, Select, Table, Text, binder, exactly } from "../lib/controls.js";
import { counted, fixed, grouped, valueOf } from "../lib/numbers.js";
import { useNumbers } from "../lib/typed.js";
import { html, useMemo } from "../lib/ui.js";
import { Thumbnail, linksOf } from "./graph.js";

/** @import { CensusRow } from "../../schema" */

const INPUTS = { firms: "4", show: "", has: "", sort: "links", page: "1" };
const KINDS = [
  ["", "All"],
  ["regular", "Regular"],
  ["irregular", "Irregular"],
  ["stable", "Pairwise stable"],
];
const ROWS_PER_PAGE = 25;
/** The server's limit for a listing. */
const MOST_FIRMS = 6;

/** @param {CensusRow} row */
function withFigures(row) {
  const price = valueOf(row.price ?? "NaN");
  const quantities = row.quantities?.map(valueOf) ?? [NaN];
  const figures = {
    links: row.pairs.length,
    output: 1 - price,
    most: price * Math.max(...quantities),
    least: price * Math.min(...quantities),
  };
  return { ...row, figures: /** @type {Record<string, number>} */ (figures) };
}

export function Browse() {
  const [inputs, change] = useInputs(INPUTS);
  const size = useNumbers({ firms: inputs.firms });
  const answer = useAnswer(
    "/api/market/structures",
    size.numbers ? { firms: size.numbers.firms ?? 0 } : null,
  );
  const { value, isStale } = answer;
  const error = size.error ?? answer.error;
  const all = useMemo(() => value?.map(withFigures) ?? [], [value]);
  const firms = all[0]?.quantities?.length ?? 0;

  const key = inputs.sort.replace("-", "");
  const direction = inputs.sort.startsWith("-") ? -1 : 1;
  // An irregular structure has no figures, and comes last in either order.
  const rank = (/** @type {typeof all[0]} */ { figures }) =>
    Number.isFinite(figures[key]) ? direction * figures[key] : Number.MAX_VALUE;
  // The links to look for are read as a market of their own.
  const isFiltered = inputs.has.trim() !== "";
  const typed = useAnswer(
    "/api/market/solve",
    isFiltered ? { structure: inputs.has, firms: MOST_FIRMS } : null,
  );
  const wanted = isFiltered && !typed.error ? linksOf(typed.value?.market.members ?? []) : [];
  const shown = all
    .filter((row) =>
      inputs.show === "stable" ? row.pairwise_stable : !inputs.show || row.status === inputs.show,
    )
    .filter((row) => wanted.every((link) => row.pairs.some((pair) => String(pair) === String(link))))
    .sort((a, b) => rank(a) - rank(b));
  const pages = Math.max(Math.ceil(shown.length / ROWS_PER_PAGE), 1);
  const page = Math.min(Math.max(Math.floor(Number(inputs.page)) || 1, 1), pages);

  const columns = [
    ["links", "Links"],
    ["output", "Output"],
    ["most", "Best profit"],
    ["least", "Worst profit"],
  ];
  const sorter = (/** @type {string[]} */ [name, text]) =>
    html`<button
      class="sort"
      onClick=${() => change({ sort: inputs.sort === name ? `-${name}` : name, page: "1" })}
    >
      ${text} <span aria-hidden="true">${name !== key ? "↕" : direction > 0 ? "↑" : "↓"}</span>
    </button>`;
  const row = (
    /** @type {typeof all[0]} */ { links, pairs, figures, total_output, quantities, pairwise_stable },
  ) => [
    html`<a class="listed" href=${addressOf("market", { structure: links, firms: String(firms) })}
      ><${Thumbnail} firms=${firms} links=${pairs} /><span>${links}</span></a
    >`,
    figures.links,
    total_output ? exactly(total_output) : "–",
    ...[figures.most, figures.least].map((profit) => (quantities ? fixed(profit, 4) : "–")),
    html`${quantities?.join(", ") ?? html`<span class="pill warn">Irregular</span>`}
    ${pairwise_stable && html`<span class="pill good">Stable</span>`}`,
  ];
  const bind = binder(
    inputs,
    (changes) => change({ ...changes, page: "1" }),
    typed.error ? new Refusal("has", typed.error.message) : error,
  );
  return html`<section class="card stack" aria-label="Structures">
    <div class="fields filters">
      <${Select} label="Firms" options=${[..."123456"].map((size) => [size])} ...${bind("firms")} />
      <${Select} label="Show" options=${KINDS} ...${bind("show")} />
      <${Text} label="With the links" hint="1>2 2>3" ...${bind("has")} />
    </div>
    <${Problem} error=${error} except=${["firms"]} />
    <p class="hint" role="status">
      ${value ? `${grouped(shown.length)} of ${counted(all.length, "structure")}, with a price of 1 − Q and no costs.` : "Solving…"}
    </p>
    <div class=${isStale || (isFiltered && typed.isStale && !typed.error) ? "stale" : ""}>
      <${Table}
        label="Every structure"
        header=${["Structure", ...columns.map(sorter), "Quantities"]}
        sorts=${["", ...columns.map(([name]) => name)].map((name) => (name === key ? (direction > 0 ? "ascending" : "descending") : undefined))}
        words=${[5]}
        rows=${shown.slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE).map(row)}
      />
    </div>
    <div class="buttons pager">
      <button disabled=${page === 1} onClick=${() => change({ page: String(page - 1) })}>Previous</button>
      <span>Page ${page} of ${pages}</span>
      <button disabled=${page === pages} onClick=${() => change({ page: String(page + 1) })}>Next</button>
    </div>
  </section>`;
}
