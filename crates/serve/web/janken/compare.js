// The page that shows what a balance patch changed.

import { useInputs } from "../lib/address.js";
import { Refusal, call, useAnswer } from "../lib/api.js";
import { Drop, Notes, Problem, Select, Table, Text, binder } from "../lib/controls.js";
import { valueOf } from "../lib/numbers.js";
import { html, useState } from "../lib/ui.js";
import { Share } from "./counted.js";
import { READINGS, gameIn, inputsOf } from "./games.js";
import { unitsOf } from "./units.js";

/** @import { CompareResult, MatchupChange, SignChange } from "../../schema" */

const INPUTS = { old: "classic", new: "french", as: "" };
const MOST_MATCHUPS = 20;

/** @param {SignChange} change */
function whatHappened({ old, new: now, mean_change, noise }) {
  if (!old || !now) return old ? "Removed" : "Added";
  if (noise && !noise.clear) return "Within noise";
  return ["▼ Weaker", "The same", "▲ Stronger"][Math.sign(valueOf(mean_change ?? "0")) + 1];
}

/** @param {{result: CompareResult}} props */
function Changes({ result }) {
  const units = unitsOf(result.new.counted ? result.new : result.old);
  const isCounted = Boolean(result.old.counted || result.new.counted);
  const row = (/** @type {SignChange} */ change) => [
    change.name,
    whatHappened(change),
    ...[change.old, change.new].map((sign) => (sign ? html`<${Share} sign=${sign} />` : "–")),
    change.mean_change
      ? units.change(change.mean_change) + (change.noise ? ` (${units.changes(change.noise.interval)})` : "")
      : "–",
  ];
  const table = (/** @type {string} */ label, /** @type {SignChange[]} */ changes) =>
    html`<${Table}
      label=${label}
      header=${[label, "What happened", "Old share", "New share", "Mean change"]}
      words=${[1, 2, 3]}
      rows=${changes.map(row)}
    />`;
  const clear = result.matchups.filter(({ noise }) => noise?.clear ?? true);
  const matchup = (/** @type {MatchupChange} */ change) => [
    `${change.sign} against ${change.against}`,
    units.level(change.old),
    units.level(change.new),
  ];
  const notes = [
    ...result.old.notes.map((note) => `Before: ${note}`),
    ...result.new.notes.map((note) => `After: ${note}`),
  ];
  return html`
    <h2>What changed</h2>
    ${table("Signs", result.signs)} ${result.columns && table("Columns", result.columns)}
    ${
      clear.length
        ? html`<${Table}
            label="Matchups"
            header=${["The largest changes", "Old", "New"]}
            rows=${clear.slice(0, MOST_MATCHUPS).map(matchup)}
          />`
        : html`<p>No matchup has ${isCounted ? "clearly " : ""}changed.</p>`
    }
    ${isCounted && html`<p class="hint">If nothing had changed, any change would be called clear only one time in 20.</p>`}
    <${Notes} notes=${notes} />
  `;
}

export function Patch() {
  const [inputs, change] = useInputs(INPUTS);
  const [fileError, setFileError] = useState(/** @type {Refusal | undefined} */ (undefined));
  const as = inputs.as || null;
  const { value, error, isStale } = useAnswer("/api/janken/compare", {
    old: { game: inputs.old, as },
    new: { game: inputs.new, as },
  });
  const bind = binder(inputs, change, error);
  const version = (/** @type {"old" | "new"} */ name, /** @type {string} */ label) => {
    const upload = async (/** @type {File[]} */ [file]) => {
      setFileError(undefined);
      try {
        const { request, isShort } = await gameIn(file);
        change({
          [name]: isShort ? request.game : inputsOf(await call("/api/janken/table", { ...request, as })).game,
        });
      } catch (error) {
        setFileError(new Refusal(name, Refusal.from(error).message));
      }
    };
    return html`<${Text} label=${label} rows=${4} ...${bind(name)} />
      <${Drop}
        label="Drop the ${name} table or log here"
        hint="or choose a file"
        onFiles=${upload}
        error=${fileError?.field === name ? fileError : undefined}
      />`;
  };
  return html`<div class="layout">
    <section class="card stack" aria-label="The two versions">
      ${version("old", "Before the patch")} ${version("new", "After it")}
      <${Select}
        label="Read a table"
        options=${READINGS.filter(([name]) => !["pairs", "symmetric"].includes(name))}
        ...${bind("as")}
      />
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
    </section>
    <div class="stack">
      ${value && html`<section class="card stack ${isStale ? "stale" : ""}"><${Changes} result=${value} /></section>`}
    </div>
  </div>`;
}
