// The page on which a structure is drawn and solved.

import { addressOf, useInputs } from "../lib/address.js";
import { Refusal, call, useAnswer } from "../lib/api.js";
import { Problem, Select, Text, binder, useTypingFirst } from "../lib/controls.js";
import { useNumbers } from "../lib/typed.js";
import { html, useState } from "../lib/ui.js";
import { Changes, Formulas, Outcome } from "./answer.js";
import { NAME_SEPARATOR, inputsOf, namesOf, relinked, structureOf, written } from "./firms.js";
import { Graph, linksOf } from "./graph.js";
import { TERMS, Terms, useTerms } from "./terms.js";

/** @import { Link } from "./graph.js" */

const INPUTS = { structure: "1>2 1>3 2>4", firms: "", names: "", ...TERMS };
/** The server's limit for a market. */
const MOST_FIRMS = 16;
const FIRM_COUNTS = Array.from({ length: MOST_FIRMS }, (_, place) => [String(place + 1)]);

export function Draw() {
  const [inputs, change] = useInputs(INPUTS);
  // The drawing follows the links even while the demand or the costs are wrong.
  const size = useNumbers({ firms: inputs.firms });
  const { terms, notes, error: wrongTerms } = useTerms(inputs);
  const { costs, fixed } = terms ?? {};
  const drawn = size.numbers && { ...structureOf(inputs), firms: size.numbers.firms };
  const shape = useAnswer("/api/market/solve", drawn ?? null);
  const answer = useAnswer(
    "/api/market/links",
    drawn && terms && !shape.isStale ? { ...terms, ...drawn } : null,
  );
  const { value, isStale } = answer;
  const error = size.error ?? wrongTerms ?? answer.error ?? shape.error;
  const [refused, refuse] = useState(/** @type {{at: string, error: Refusal} | null} */ (null));
  const members = shape.value?.market.members ?? [];
  const links = linksOf(members);

  // An address with wrong links has no members, so its firms are taken as it gives them.
  const firms = {
    names: shape.value
      ? namesOf(members)
      : (drawn?.names ?? Array(Math.min(drawn?.firms ?? 0, MOST_FIRMS)).fill("")),
    costs: costs && costs.length > 1 ? costs : undefined,
    fixed: fixed && fixed.length > 1 ? fixed : undefined,
  };
  const typingFirst = useTypingFirst();

  const toggle = async (/** @type {Link} */ link) => {
    if (shape.isStale) return;
    const others = links.filter((known) => String(known) !== String(link));
    const structure = written(others.length < links.length ? others : [...links, link]);
    try {
      await call("/api/market/solve", { structure, firms: members.length });
      refuse(null);
      change({ structure, ...inputsOf({ names: firms.names }) });
    } catch (error) {
      const reason = `${link[0]} → ${link[1]} was not added: ${Refusal.from(error).message}`;
      refuse({ at: inputs.structure, error: new Refusal(null, reason) });
    }
  };
  const resize = (/** @type {string} */ count) => {
    const kept = links.filter((link) => Math.max(...link) <= Number(count));
    change({ ...inputsOf(firms, Number(count)), ...(!shape.isStale && { structure: written(kept) }) });
  };
  const rename = (/** @type {string} */ text) => {
    const names = text
      .replaceAll(NAME_SEPARATOR, "")
      .split(/[,，、]/)
      .map((name) => name.trim());
    const count = Math.max(firms.names.length, names.findLastIndex(Boolean) + 1);
    change({ ...inputsOf({ ...firms, names }, count), ...(!shape.isStale && { structure: written(links) }) });
  };
  const retype = async (/** @type {string} */ structure) => {
    const typed = await call("/api/market/solve", { structure }).catch(() => null);
    if (typed) change(relinked(firms, structure, typed.market.members));
    else change({ structure, ...(firms.names.length > 0 && inputsOf(firms)) });
  };
  const elsewhere = (/** @type {string} */ path) => {
    const carried = { ...inputs, structure: written(links), firms: String(members.length || "") };
    return addressOf(path, Object.fromEntries(Object.entries(carried).filter(([, text]) => text)));
  };
  const bind = binder(inputs, change, error);
  return html`<div class="layout wide">
    <section class="card stack" aria-label="The structure">
      ${
        members.length > 0 &&
        html`<div class="stack ${shape.isStale ? "stale" : ""}" ...${typingFirst}>
          <${Graph} names=${members.map(({ name }) => name)} links=${links} onToggle=${toggle} />
        </div>`
      }
      <${Problem} error=${refused?.at === inputs.structure ? refused.error : undefined} />
      <p class="hint">
        Drag from one firm to another, or choose one and then the other, and the second sees the first. Do it
        again to remove the link.
      </p>
      <div class="fields wide-first">
        <${Text} label="Links" takesLines ...${bind("structure")} onCommit=${retype} />
        <${Select}
          label="Firms"
          options=${FIRM_COUNTS}
          ...${bind("firms")}
          value=${String(firms.names.length)}
          onCommit=${resize}
        />
      </div>
      <${Text}
        label="Names"
        hint="None, or a list with commas"
        ...${bind("names")}
        value=${(drawn?.names ?? (firms.names.some(Boolean) ? firms.names : [])).join(", ")}
        onCommit=${rename}
      />
      <${Terms} bind=${bind} notes=${notes} />
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
      <p class="hint">
        <a href=${elsewhere("market/sweep")}>Vary a figure</a> of this market, or
        <a href=${elsewhere("market/compare")}>compare it</a> under another structure.
      </p>
    </section>
    ${
      value &&
      html`<div class="stack ${isStale ? "stale" : ""}" aria-busy=${isStale} ...${typingFirst}>
        <section class="card stack"><${Outcome} result=${value.now} /></section>
        ${
          value.now.firms &&
          html`<section class="card stack"><${Formulas} result=${value.now} /></section>
            ${members.length > 1 && html`<section class="card stack"><${Changes} links=${value} onToggle=${(/** @type {Link} */ link) => isStale || toggle(link)} /></section>`}`
        }
      </div>`
    }
  </div>`;
}
