// The page that solves a table.

import { useInputs } from "../lib/address.js";
import { Refusal, useAnswer } from "../lib/api.js";
import { Notes, Problem, binder } from "../lib/controls.js";
import { html, useRef } from "../lib/ui.js";
import { Certificate, useSolve } from "./certificate.js";
import { Chart } from "./chart.js";
import { LaterHands } from "./future.js";
import { HANDS } from "./hands.js";
import { locksIn, withLock } from "./locks.js";
import { useSharpened } from "./sharpen.js";
import { Shortfall } from "./shortfall.js";
import { Seats, Understood } from "./summary.js";
import { TERMS, TermsForm, useTable } from "./terms.js";
import { Walk, nextSpot } from "./walk.js";

/** @import { PokerSolveResult, Spot } from "../../schema" */

const INPUTS = { ...TERMS, spot: "", hand: "", locks: "", ev: "", power: "" };

/** @type {(result: PokerSolveResult | undefined, history: string) => Spot | undefined} */
const shownSpot = (result, history) =>
  result?.rate ? (nextSpot(result, history) ?? result.spots[0]) : undefined;

export function Solve() {
  const [inputs, change] = useInputs(INPUTS);
  const { table, notes } = useTable(inputs);
  const locks = locksIn(inputs.locks);
  const request = (/** @type {string[]} */ spots) =>
    !table || table instanceof Refusal ? table : { ...table, locks, spots };
  const first = useSolve(request([]));
  const { solve, isRefining } = useSharpened(first, shownSpot(first.result, inputs.spot)?.history, (spot) =>
    useSolve(spot === null ? null : request([spot])),
  );
  const { result, error } = solve;
  const spot = shownSpot(result, inputs.spot);
  const power = useAnswer(
    "/api/poker/power-number",
    inputs.power && !error && table && !(table instanceof Refusal) ? { table } : null,
  );

  const unlocked = useRef({ table: "", result });
  if (solve.stage === "done" && !locks.length) unlocked.current = { table: JSON.stringify(table), result };
  const isComparable = locks.length > 0 && unlocked.current.table === JSON.stringify(table);

  const bind = binder(inputs, change, error);
  const here = spot?.history || "first";
  const lock = {
    ...bind("locks"),
    value: locks.find((lock) => lock.spots === here)?.range ?? "",
    onCommit: (/** @type {string} */ range) => change({ locks: withLock(locks, here, range) }),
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
        <${Certificate} solve=${solve} isRefining=${isRefining} />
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
      ${
        result &&
        html`<div class="stack ${solve.isStale ? "stale" : ""}">
          ${result.future && html`<${LaterHands} outlook=${result.future} />`}
          <${Seats} result=${result} />
        </div>`
      }
    </div>
  </div>`;
}
