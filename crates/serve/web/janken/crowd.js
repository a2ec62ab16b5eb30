// The page that compares the rules for choosing one from a crowd.

import { useInputs } from "../lib/address.js";
import { useAnswer } from "../lib/api.js";
import { Bar, Problem, Select, Table, Text, binder, exactly } from "../lib/controls.js";
import { fixed, percent, valueOf } from "../lib/numbers.js";
import { useNumbers } from "../lib/typed.js";
import { html } from "../lib/ui.js";

/** @import { CrowdCurve, CrowdResult, RuleResult } from "../../schema" */

const INPUTS = { players: "20", group: "", rule: "janken" };
const RULES = {
  janken: "Three signs. If just two are shown, those with the winning one go on.",
  minority: "Two signs. The smaller side goes on.",
  majority: "Two signs. The larger side goes on.",
  ring: "Two signs, in a circle. Whoever matches a neighbour is out.",
};
/** What happens less often than this is not listed. */
const RAREST = 0.0005;
const WIDTH = 640;
const HEIGHT = 360;
/** The plot's margins, which hold the axes' labels. */
const LEFT = 76;
const BOTTOM = 44;

/** @param {{curves: CrowdCurve[]}} props */
function Plot({ curves }) {
  const lines = curves.map(({ expected_throws }) => expected_throws.map(valueOf));
  const players = lines[0].length + 1;
  const decades = Math.max(Math.ceil(Math.log10(Math.max(...lines.flat()))), 1);
  const x = (/** @type {number} */ size) =>
    LEFT + ((WIDTH - LEFT - 16) * (size - 2)) / Math.max(players - 2, 1);
  const y = (/** @type {number} */ throws) =>
    HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - 14) * Math.log10(throws)) / decades;
  /** @type {(step: number, most: number) => number[]} */
  const every = (step, most) => Array.from({ length: Math.floor(most / step) + 1 }, (_, nth) => nth * step);
  const sizes = every([1, 2, 5, 10, 20].find((step) => players / step <= 10) ?? 20, players).filter(
    (size) => size >= 2,
  );
  const level = (/** @type {number} */ power) =>
    html`<path class="rule" d="M${LEFT} ${y(10 ** power)}H${WIDTH - 16}" />
      <text class="end" x=${LEFT - 8} y=${y(10 ** power)}>${power < 5 ? 10 ** power : `1e${power}`}</text>`;
  return html`
    <svg
      class="plot"
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      role="img"
      aria-label="Expected throws by the number of players, for each rule"
    >
      ${every(Math.ceil(decades / 6), decades).map(level)}
      ${sizes.map((size) => html`<text x=${x(size)} y=${HEIGHT - BOTTOM + 16}>${size}</text>`)}
      <text x=${(WIDTH + LEFT) / 2} y=${HEIGHT - 8}>Players</text>
      ${lines.map(
        (line, place) =>
          html`<polyline
              class="line line${place}"
              points=${line.map((throws, nth) => `${x(nth + 2)},${y(throws)}`).join(" ")}
            />
            <circle class="dot line${place}" r="4" cx=${x(players)} cy=${y(line[players - 2])} />`,
      )}
    </svg>
    <p class="legend">
      ${curves.map(
        ({ rule }, place) =>
          html`<span
            ><svg viewBox="0 0 40 8" aria-hidden="true"><path class="line line${place}" d="M0 4H40" /></svg
            >${rule}</span
          >`,
      )}
    </p>
  `;
}

/** @param {{crowd: CrowdResult}} props */
function Removals({ crowd: { rule, players, group, course, removed } }) {
  const together = Math.min(group ?? players, players);
  const bar = (/** @type {number} */ part, /** @type {string} */ text) =>
    html`<${Bar} part=${part}>${text}<//>`;
  const steps = course.filter(({ needed }) => valueOf(needed) >= RAREST);
  const chances = removed
    .map((chance, count) => [count, valueOf(chance)])
    .filter(([, chance]) => chance >= RAREST);
  return html`
    <h2>How many of ${together} each throw removes, by ${rule}</h2>
    <${Table}
      label="Throws"
      header=${["Throw that is no tie", "Needed", "Throws, with ties", "Removed on average"]}
      words=${[3]}
      rows=${steps.map((step, place) => [
        place + 1,
        percent(valueOf(step.needed)),
        Number(valueOf(step.throws).toPrecision(3)),
        bar(valueOf(step.removed) / together, fixed(valueOf(step.removed), 2)),
      ])}
    />
    <${Table}
      label="First throw"
      header=${["The first throw removes", "Chance"]}
      words=${[1]}
      rows=${chances.map(([count, chance]) => [count || "Nobody", bar(chance, percent(chance))])}
    />
  `;
}

export function Crowd() {
  const [inputs, change] = useInputs(INPUTS);
  const { numbers, error } = useNumbers({ players: inputs.players, group: inputs.group });
  const request = numbers
    ? { players: numbers.players ?? 0, group: numbers.group, rule: inputs.rule }
    : (error ?? null);
  const curves = useAnswer("/api/janken/crowd/curve", request);
  const {
    value: crowd,
    isStale,
    error: refusal,
  } = useAnswer("/api/janken/crowd", curves.isStale ? null : request);
  const bind = binder(inputs, change, curves.error);
  const row = (/** @type {RuleResult} */ { rule, tie_probability, expected_throws, best }) => [
    rule,
    percent(valueOf(tie_probability)),
    exactly(expected_throws),
    best.group === crowd?.players ? "All together" : best.group,
    exactly(best.expected_throws),
  ];
  return html`<div class="layout">
    <section class="card stack" aria-label="The crowd">
      <div class="fields">
        <${Text} label="Players" ...${bind("players")} />
        <${Text} label="In groups of" hint="All together" ...${bind("group")} />
      </div>
      <${Select}
        label="Follow the rule"
        options=${Object.keys(RULES).map((rule) => [rule])}
        ...${bind("rule")}
        error=${refusal}
      />
      <${Problem} error=${curves.error} except=${Object.keys(INPUTS)} />
      <dl class="terms">
        ${Object.entries(RULES).map(
          ([rule, words]) =>
            html`<dt>${rule}</dt>
              <dd>${words}</dd>`,
        )}
      </dl>
    </section>
    <div class="stack ${isStale ? "stale" : ""}">
      ${
        curves.value &&
        html`<section class="card stack">
          <h2>Expected throws until one is chosen</h2>
          <${Plot} curves=${curves.value} />
        </section>`
      }
      ${
        crowd &&
        html`<section class="card stack">
            <h2>One of ${crowd.players}</h2>
            <${Table}
              label="Rules"
              words=${[3]}
              header=${["Rule", "First throw ties", "Throws", "Best group", "Throws then"]}
              rows=${crowd.rules.map(row)}
            />
          </section>
          <section class="card stack"><${Removals} crowd=${crowd} /></section>`
      }
    </div>
  </div>`;
}
