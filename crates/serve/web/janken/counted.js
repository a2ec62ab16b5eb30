// What counted games show: shares with their intervals, and the changes that stand out from the noise.

import { Band, Notes, Table } from "../lib/controls.js";
import { grouped, percent, valueOf } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { shareInterval, unitsOf } from "./units.js";

/** @import { BalanceResult, Handicap, HelpfulPair, JankenSolveResult, Sign } from "../../schema" */

const MOST_PAIRS = 5;

/**
 * A sample never shows that something is certain.
 * @type {(chance: number) => string}
 */
const roughChance = (chance) => (chance > 0.99 ? "> 99%" : chance < 0.01 ? "< 1%" : percent(chance, 0));

/** @param {{sign: Sign}} props */
export function Share({ sign: { probability, interval } }) {
  const [low, high] = (interval ?? [probability, probability]).map(valueOf);
  return html`<${Band} low=${low} high=${high} part=${valueOf(probability)}
    >${interval ? shareInterval(interval) : percent(low)}<//
  >`;
}

/** @param {{result: JankenSolveResult}} props */
export function CountedShares({ result: { signs, counted, checked, notes } }) {
  if (!counted) return null;
  const row = (/** @type {Sign} */ sign) => [
    sign.name,
    grouped(sign.games ?? 0),
    percent(valueOf(sign.probability)),
    html`<${Share} sign=${sign} />`,
    roughChance(valueOf(sign.chance_played ?? "0")),
  ];
  const pair = (/** @type {HelpfulPair} */ { signs, games, removes }) => [
    signs.join(" against "),
    grouped(games),
    percent(valueOf(removes)),
  ];
  return html`
    <h2>
      Equilibrium of ${grouped(counted.games)} games
      <span class="pill ${checked ? "good" : "warn"}"
        >${checked ? "✓ Checked against every reply" : "The check failed"}</span
      >
    </h2>
    <${Table}
      label="Signs"
      header=${["Sign", "Games", "Share", "90% interval", "Chance it is played"]}
      words=${[3]}
      rows=${signs.map(row)}
    />
    <p class="hint">The shares are for the rates so far. Those are noisy, so go by the intervals.</p>
    ${
      counted.play_more.length > 0 &&
      html`<h3>Play these pairs more</h3>
        <${Table}
          label="Pairs to play more"
          header=${["Pair", "Games so far", `Doubt that ${grouped(counted.batch)} more remove`]}
          rows=${counted.play_more.slice(0, MOST_PAIRS).map(pair)}
        />`
    }
    <${Notes} notes=${notes} />
  `;
}

/** @param {{balance: BalanceResult}} props */
export function CountedAdvice({ balance: { handicaps, before } }) {
  const units = unitsOf(before);
  const row = (/** @type {Handicap} */ { name, advised, noise }) => [
    name,
    noise?.clear ? (valueOf(advised ?? "0") > 0 ? "▲ Strengthen" : "▼ Weaken") : "Leave",
    units.change(advised ?? "0"),
    noise && units.changes(noise.interval),
  ];
  return html`
    <h2>Balance</h2>
    <p>
      ${
        handicaps.some(({ noise }) => noise?.clear)
          ? "For all signs to be played equally, change these win rates against every opponent, in points."
          : "Change nothing yet: noise alone could explain every handicap."
      }
    </p>
    <${Table}
      label="Handicaps"
      header=${["Sign", "Advice", "By", "Interval"]}
      words=${[1]}
      rows=${handicaps.map(row)}
    />
    <p class="hint">
      A change is advised only where its interval leaves out 0. All the intervals hold together with 95%
      confidence.
    </p>
  `;
}
