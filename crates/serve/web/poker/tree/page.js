// The page that solves a table with limps, small raises and calls.

import { useInputs } from "../../lib/address.js";
import { Refusal, useAnswer } from "../../lib/api.js";
import { Notes, Problem, Table, binder } from "../../lib/controls.js";
import { download } from "../../lib/files.js";
import { atMost, counted, fixed, percent } from "../../lib/numbers.js";
import { html, useState } from "../../lib/ui.js";
import { Certificate } from "../certificate.js";
import { LaterHands } from "../future.js";
import { HANDS } from "../hands.js";
import { useSharpened } from "../sharpen.js";
import { Seats, Understood } from "../summary.js";
import { TERMS, TermsForm, useTable } from "../terms.js";
import { locksIn, withLock } from "../locks.js";
import { BETTING, BettingForm, TREE_TARGET, bettingOf } from "./betting.js";
import { TreeChart } from "./chart.js";
import { TreeWalk } from "./walk.js";

/** @import { TreeRequest, TreeResult } from "../../../schema" */

const INPUTS = {
  ...TERMS,
  stacks: "20,20,20,20,20,20",
  ...BETTING,
  spot: "",
  hand: "",
  locks: "",
  costs: "",
};

/**
 * Solves whenever the request changes, in the form that `Certificate` shows.
 * @param {TreeRequest | Refusal | null} request
 */
function useTreeSolve(request) {
  const key = JSON.stringify(request);
  const [cancelled, setCancelled] = useState("");
  const isCancelled = cancelled === key;
  const { value, error, isStale } = useAnswer("/api/poker/tree", isCancelled ? null : request);
  return {
    stage: error ? "failed" : isCancelled ? "cancelled" : isStale ? "running" : "done",
    result: value,
    deals: 0,
    ahead: "",
    error,
    isStale,
    cancel: () => setCancelled(key),
    restart: () => setCancelled(""),
  };
}

/** @param {{result: TreeResult}} props */
function Scope({ result }) {
  const valued =
    result.tree.flop === "checkdown" ? "is checked down" : "is valued by a model of the later betting";
  return html`<p class="hint">
      The bound is for this tree of ${counted(result.spots.length, "spot")}, in which a flop with chips behind
      ${valued}. One is seen in ${percent(result.flop_seen)} of hands.
    </p>
    ${
      !result.converged &&
      html`<p class="note">
        The solve reached the page's limit before its target of ${result.target} bb, so close hands may be on
        the wrong side. Try a smaller tree, or give it longer with <code>kinkou poker solve</code>.
      </p>`
    }`;
}

/** @param {{result: TreeResult}} props */
function Costs({ result }) {
  const rows = result.push_fold.map(({ cost, cost_error, converged }, seat) => [
    result.seats[seat].name + (converged ? "" : " (not converged)"),
    fixed(cost, 3),
    atMost(2 * cost_error, 3),
    fixed(100 * cost, 1),
  ]);
  return html`<section class="card">
    <h2>What push-or-fold costs</h2>
    <p class="hint">What a seat loses if it alone only folds or goes all-in, and the others adapt.</p>
    <${Table}
      label="What push-or-fold costs"
      header=${["Seat", "bb a hand", "±", "bb per 100"]}
      rows=${rows}
    />
  </section>`;
}

export function Tree() {
  const [inputs, change] = useInputs(INPUTS);
  const { table, notes } = useTable(inputs);
  const locks = locksIn(inputs.locks);
  const request = (/** @type {string[]} */ spots) =>
    !table || table instanceof Refusal
      ? table
      : {
          table: { ...table, locks, spots, target: TREE_TARGET },
          betting: bettingOf(inputs),
          push_fold_cost: Boolean(inputs.costs),
        };
  const shownSpot = (/** @type {TreeResult | undefined} */ result) =>
    result?.rate
      ? (result.spots.find(({ history }) => history === inputs.spot) ?? result.spots[0])
      : undefined;
  const first = useTreeSolve(request([]));
  const { solve, isRefining } = useSharpened(first, shownSpot(first.result)?.history, (spot) =>
    useTreeSolve(spot === null ? null : request([spot])),
  );
  const { result, error } = solve;
  const spot = shownSpot(result);

  const bind = binder(inputs, change, error);
  const pin = { ...bind("hand"), value: HANDS.includes(inputs.hand) ? inputs.hand : "" };
  const lockOf = (/** @type {string} */ code) => {
    const spots = `${spot?.history || "first"}:${code}`;
    return {
      value: locks.find((lock) => lock.spots === spots)?.range ?? "",
      onCommit: (/** @type {string} */ range) => change({ locks: withLock(locks, spots, range) }),
    };
  };
  const reseat = (/** @type {Partial<typeof INPUTS>} */ changes) =>
    change({ ...(changes.stacks && { line: "" }), ...changes, spot: "", locks: "" });
  const save = () =>
    download(new Blob([JSON.stringify(result)], { type: "application/json" }), "solution.json");
  const stale = solve.isStale ? "stale" : "";
  return html`<div class="layout">
    <section class="card stack" aria-label="The table">
      <${TermsForm} terms=${inputs} change=${change} reseat=${reseat} error=${error} />
      <${BettingForm} bind=${binder(inputs, reseat, error)} costs=${bind("costs")} />
      ${locks.length > 0 && html`<button onClick=${() => change({ locks: "" })}>Unlock every spot</button>`}
    </section>
    <div class="stack">
      <section class="card stack" aria-label="The solution">
        <${Certificate} solve=${solve} isRefining=${isRefining} />
        <${Problem} error=${error} except=${[...Object.keys(TERMS), ...Object.keys(BETTING)]} />
        ${
          result &&
          html`<div class="stack ${stale}">
            <${Understood} result=${result} />
            <${Scope} result=${result} />
            <${Notes} notes=${[...notes, ...result.notes]} />
            ${
              spot &&
              html`<${TreeWalk}
                  result=${result}
                  spot=${spot}
                  pinned=${pin.value}
                  open=${(/** @type {string} */ history) => change({ spot: history })}
                />
                <${TreeChart} result=${result} spot=${spot} pin=${pin} lockOf=${lockOf} />`
            }
            <div class="buttons"><button onClick=${save}>Download the solution</button></div>
          </div>`
        }
      </section>
      ${
        result &&
        html`<div class="stack ${stale}">
          ${result.push_fold.length > 0 && html`<${Costs} result=${result} />`}
          ${result.future && html`<${LaterHands} outlook=${result.future} />`}
          <${Seats} result=${result} />
        </div>`
      }
    </div>
  </div>`;
}
