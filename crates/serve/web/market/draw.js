// The page on which a structure is drawn and solved.

import { useInputs } from "../lib/address.js";
import { Refusal, call, useAnswer } from "../lib/api.js";
import { Problem, Select, Text, binder } from "../lib/controls.js";
import { useNumbers } from "../lib/typed.js";
import { html, useState } from "../lib/ui.js";
import { Changes, Formulas, Outcome } from "./answer.js";
import { Graph, linksOf } from "./graph.js";

/** @import { Link } from "./graph.js" */

const INPUTS = { structure: "1>2 1>3 2>4", firms: "", names: "", demand: "", costs: "" };
/** The server's limit for a market. */
const MOST_FIRMS = 16;
const FIRM_COUNTS = Array.from({ length: MOST_FIRMS }, (_, place) => [String(place + 1)]);

/** @param {Link[]} links */
const written = (links) => links.map((link) => link.join(">")).join(" ") || "none";

export function Draw() {
  const [inputs, change] = useInputs(INPUTS);
  // The drawing follows the links even while the demand or the costs are wrong.
  const size = useNumbers({ firms: inputs.firms });
  const terms = useNumbers({ demand: inputs.demand, costs: inputs.costs });
  const { demand, costs } = terms.numbers ?? {};
  const drawn = size.numbers && {
    structure: inputs.structure.trim() || "none",
    firms: size.numbers.firms,
    names: inputs.names ? inputs.names.split('"') : null,
  };
  const shape = useAnswer("/api/market/solve", drawn ?? null);
  const answer = useAnswer(
    "/api/market/links",
    drawn && terms.numbers && !shape.isStale ? { ...drawn, demand, costs } : null,
  );
  const { value, isStale } = answer;
  const error = size.error ?? terms.error ?? answer.error ?? shape.error;
  const [refused, refuse] = useState(/** @type {{at: string, error: Refusal} | null} */ (null));
  const members = shape.value?.market.members ?? [];
  const links = linksOf(members);

  // Editing the drawing rewrites the links with the firms' numbers, so the names are kept in an input of their
  // own. A quotation mark separates them, because no name can contain one.
  const names = members.some(({ number, name }) => name !== String(number))
    ? members.map(({ name }) => name).join('"')
    : "";

  const toggle = async (/** @type {Link} */ link) => {
    if (shape.isStale) return;
    const others = links.filter((known) => String(known) !== String(link));
    const structure = written(others.length < links.length ? others : [...links, link]);
    try {
      await call("/api/market/solve", { structure, firms: members.length });
      refuse(null);
      change({ structure, firms: String(members.length), names });
    } catch (error) {
      const reason = `${link[0]} → ${link[1]} was not added: ${Refusal.from(error).message}`;
      refuse({ at: inputs.structure, error: new Refusal(null, reason) });
    }
  };
  const resize = (/** @type {string} */ firms) => {
    if (shape.isStale) return change({ firms });
    change({
      firms,
      names:
        names &&
        Array.from({ length: Number(firms) }, (_, place) => members[place]?.name ?? `Firm ${place + 1}`).join(
          '"',
        ),
      structure: written(links.filter((link) => Math.max(...link) <= Number(firms))),
      // A single cost is for every firm, however many there are.
      costs:
        costs && costs.length > 1
          ? Array.from({ length: Number(firms) }, (_, place) => costs[place] ?? "0").join(",")
          : inputs.costs,
    });
  };
  const retype = async (/** @type {string} */ structure) => {
    // Where there are no links to count the firms by, the drawing keeps those that it has.
    const hasNoLinks = await call("/api/market/solve", { structure }).then(
      () => false,
      (error) => Refusal.from(error).field === "firms",
    );
    change({ structure, names: "", firms: hasNoLinks ? String(members.length) : "" });
  };
  const bind = binder(inputs, change, error);
  return html`<div class="layout wide">
    <section class="card stack" aria-label="The structure">
      <${Graph} names=${members.map(({ name }) => name)} links=${links} onToggle=${toggle} />
      <${Problem} error=${refused?.at === inputs.structure ? refused.error : undefined} />
      <p class="hint">
        Drag from one firm to another, or choose one and then the other, and the second sees the first. Do it
        again to remove the link.
      </p>
      <div class="fields wide-first">
        <${Text} label="Links" ...${bind("structure")} onCommit=${retype} />
        <${Select}
          label="Firms"
          options=${FIRM_COUNTS}
          ...${bind("firms")}
          value=${String(members.length)}
          onCommit=${resize}
        />
      </div>
      <div class="fields">
        <${Text} label="a, b of the price a − bQ" hint="1, 1" ...${bind("demand")} />
        <${Text} label="Each firm's cost" hint="All 0, or one for all" ...${bind("costs")} />
      </div>
      ${terms.numbers?.notes.map((note) => html`<p class="hint">${note}</p>`)}
      <${Problem} error=${error} except=${["structure", "firms", "demand", "costs"]} />
    </section>
    ${
      value &&
      html`<div class="stack ${isStale ? "stale" : ""}" aria-busy=${isStale}>
        <section class="card stack"><${Outcome} result=${value.now} /></section>
        ${
          value.now.firms &&
          html`<section class="card stack"><${Formulas} result=${value.now} /></section>
            ${members.length > 1 && html`<section class="card stack"><${Changes} links=${value} onToggle=${toggle} /></section>`}`
        }
      </div>`
    }
  </div>`;
}
