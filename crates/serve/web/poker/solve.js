// The page that solves a table.

import { useInputs } from "../lib/address.js";
import { Refusal, useAnswer } from "../lib/api.js";
import { Notes, Problem, Table, binder } from "../lib/controls.js";
import { atMost, counted, fixed, short } from "../lib/numbers.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { Certificate, useSolve } from "./certificate.js";
import { Chart } from "./chart.js";
import { HANDS } from "./hands.js";
import { Shortfall } from "./shortfall.js";
import { TERMS, TermsForm, useTable } from "./terms.js";
import { Walk, nextSpot } from "./walk.js";

/** @import { Lock, PokerSolveResult, Spot } from "../../schema" */

const INPUTS = { ...TERMS, spot: "", hand: "", locks: "", ev: "", power: "" };
/** When another spot is refined, this many of the latest earlier ones stay refined too. */
const EARLIER_SPOTS_KEPT = 4;

/**
 * Reads the locks from the address, which has them as `first=22+|AF=AA`.
 * @param {string} text
 * @returns {Lock[]}
 */
function locksIn(text) {
  return text
    .split("|")
    .filter(Boolean)
    .map((lock) => ({ spots: lock.split("=")[0], range: lock.slice(lock.indexOf("=") + 1) }));
}

/** @param {{result: PokerSolveResult}} props */
function Seats({ result }) {
  const places = Math.min(Math.max(4 - Math.floor(Math.log10(result.rate || 1)), 0), 12);
  const rows = result.seats.map((seat) => [
    seat.name,
    short(seat.stack),
    fixed(seat.ev, places),
    result.exact ? "exact" : atMost(2 * seat.ev_error, places),
    fixed(seat.regret.estimate, 5),
    atMost(seat.regret.upper, 5),
  ]);
  const header = [
    "Seat",
    "Stack, bb",
    result.unit === "bb" ? "EV, bb" : "EV, prizes",
    "±",
    "Could gain, bb",
    "At most",
  ];
  return html`<section class="card">
    <h2>Every seat</h2>
    <${Table} label="Every seat" header=${header} rows=${rows} />
  </section>`;
}

/** @param {{result: PokerSolveResult}} props */
function Understood({ result: { table, seats } }) {
  const pool = table.payouts?.reduce((sum, prize) => sum + prize, 0) ?? 0;
  const prizes = table.payouts
    ? `ICM for ${counted(table.payouts.length, "prize")}, ${short(pool)} in all`
    : "chip EV";
  const stacks = seats.map((seat) => short(seat.stack)).join(", ");
  return html`<p class="hint understood">
    ${counted(seats.length, "seat")} of ${stacks} bb, blinds ${table.blinds.join("/")}, ${prizes}.
  </p>`;
}

export function Solve() {
  const [inputs, change] = useInputs(INPUTS);
  const { table, notes } = useTable(inputs);
  const locks = locksIn(inputs.locks);
  const game = JSON.stringify([table, locks]);
  const [focus, setFocus] = useState({ game, spots: /** @type {string[]} */ ([]) });
  const spots = focus.game === game ? focus.spots : [];
  const solve = useSolve(!table || table instanceof Refusal ? table : { ...table, locks, spots });
  const { result, error } = solve;
  const spot = result?.rate ? (nextSpot(result, inputs.spot) ?? result.spots[0]) : undefined;
  const power = useAnswer(
    "/api/poker/power-number",
    inputs.power && !error && table && !(table instanceof Refusal) ? { table } : null,
  );

  const needsRefining = solve.stage === "done" && spot?.rough && !spots.includes(spot.history);
  useEffect(() => {
    if (needsRefining) setFocus({ game, spots: [...spots.slice(-EARLIER_SPOTS_KEPT), spot.history] });
  });

  const unlocked = useRef({ table: "", result });
  if (solve.stage === "done" && !locks.length) unlocked.current = { table: JSON.stringify(table), result };
  const isComparable = locks.length > 0 && unlocked.current.table === JSON.stringify(table);

  const bind = binder(inputs, change, error);
  const here = spot?.history || "first";
  const setLock = (/** @type {string} */ range) => {
    const all = [
      ...locks.filter((lock) => lock.spots !== here),
      ...(range.trim() ? [{ spots: here, range }] : []),
    ];
    change({ locks: all.map((lock) => `${lock.spots}=${lock.range.replaceAll("|", " ")}`).join("|") });
  };
  const lock = {
    ...bind("locks"),
    value: locks.find((lock) => lock.spots === here)?.range ?? "",
    onCommit: setLock,
  };
  const pin = { ...bind("hand"), value: HANDS.includes(inputs.hand) ? inputs.hand : "" };
  const open = (/** @type {Spot} */ { history }) => change({ spot: history });
  const reseat = (/** @type {Partial<typeof TERMS>} */ changes) =>
    change({ ...changes, spot: "", locks: "" });
  return html`<div class="layout">
    <section class="card stack" aria-label="The table">
      <${TermsForm} terms=${inputs} change=${change} reseat=${reseat} error=${error} />
      ${locks.length > 0 && html`<button onClick=${() => change({ locks: "" })}>Unlock every spot</button>`}
    </section>
    <div class="stack">
      <section class="card stack" aria-label="The solution">
        <${Certificate} solve=${solve} isRefining=${spots.length > 0} />
        <${Shortfall} solve=${solve} locks=${locks} />
        <${Problem} error=${error} except=${[...Object.keys(TERMS), ...(spot ? ["locks"] : [])]} />
        ${
          result &&
          html`<div class="stack ${solve.isStale ? "stale" : ""}">
            <${Understood} result=${result} />
            <${Notes} notes=${[...notes, ...result.notes]} />
            ${
              spot &&
              html`<${Walk} result=${result} spot=${spot} pinned=${pin.value} open=${open} />
                <${Chart}
                  result=${result}
                  spot=${spot}
                  unlocked=${isComparable ? unlocked.current.result : undefined}
                  power=${power.isStale ? undefined : power.value}
                  ev=${bind("ev")}
                  overlay=${bind("power")}
                  lock=${lock}
                  pin=${pin}
                  isBehind=${solve.isStale && solve.stage === "running"}
                  open=${open}
                />`
            }
          </div>`
        }
      </section>
      ${result && html`<div class=${solve.isStale ? "stale" : ""}><${Seats} result=${result} /></div>`}
    </div>
  </div>`;
}
