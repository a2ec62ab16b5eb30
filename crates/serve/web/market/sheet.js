// The page that solves and draws the structures of a file.

import { addressOf, useInputs } from "../lib/address.js";
import { Refusal, useAnswer } from "../lib/api.js";
import { Drop, Notes, Problem, Table, Text, binder } from "../lib/controls.js";
import { textOf } from "../lib/files.js";
import { counted } from "../lib/numbers.js";
import { html, useState } from "../lib/ui.js";
import { amount } from "./answer.js";
import { Thumbnail, linksOf } from "./graph.js";
import { TERMS, Terms, useTerms } from "./terms.js";

/** @import { MarketSolveResult } from "../../schema" */

const INPUTS = { structure: "1>3 3>4\n1>2 1>3 2>4 3>4\n1>2 1>3 1>4", firms: "", ...TERMS };

export function Sheet() {
  const [inputs, change] = useInputs(INPUTS);
  const { terms, notes, error: wrongTerms } = useTerms(inputs);
  const { value, error, isStale } = useAnswer(
    "/api/market/sheet",
    terms ? { ...terms, structure: inputs.structure } : (wrongTerms ?? null),
  );
  const [unread, setUnread] = useState(/** @type {Refusal | undefined} */ (undefined));
  const open = async (/** @type {File[]} */ [file]) => {
    try {
      if (file) change({ structure: await textOf(file, "file") });
      setUnread(undefined);
    } catch (problem) {
      setUnread(Refusal.from(problem));
    }
  };
  const given = Object.fromEntries(Object.entries(inputs).filter(([, text]) => text));
  const row = (
    /** @type {MarketSolveResult} */ { market: { members, links }, firms, status, scope, paper },
  ) => [
    html`<a
      class="listed"
      href=${addressOf("market", { ...given, structure: links, firms: String(members.length) })}
      ><${Thumbnail} firms=${members.length} links=${linksOf(members)} /><span>${links}</span></a
    >`,
    firms?.map(({ quantity }, place) => [place ? ", " : "", amount(quantity)]) ?? "–",
    scope === "local" ? `${status}, local` : status,
    paper ? `Row ${paper.row}: ${paper.quantities.join(", ")}` : "–",
  ];
  const bind = binder(inputs, change, error);
  return html`<div class="layout">
    <section class="card stack" aria-label="The structures">
      <${Drop}
        label="Open a file"
        hint="Any notation, or a table with a column of links"
        error=${unread}
        onFiles=${open}
      />
      <${Text} label="Structures, one to a line" rows=${5} ...${bind("structure")} />
      <${Text} label="Firms" hint="As the links have" ...${bind("firms")} />
      <${Terms} bind=${bind} notes=${notes} />
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
    </section>
    ${
      value &&
      html`<section class="card stack ${isStale ? "stale" : ""}" aria-busy=${isStale}>
        <h2>${counted(value.solutions.length, "structure")}</h2>
        <${Notes} notes=${value.solutions[0].notes} />
        <${Table}
          label="The sheet"
          header=${["Structure", "Quantities", "Answer", "In the paper"]}
          words=${[1, 2, 3]}
          rows=${value.solutions.map(row)}
        />
        <p class="hint">
          The paper is Ishizuchi (2014). Its quantities are for four firms, a price of 1 − Q and no costs.
        </p>
      </section>`
    }
  </div>`;
}
