// A solve that streams in, and the bound that it has reached.

import { Refusal, stream } from "../lib/api.js";
import { capitalised } from "../lib/controls.js";
import { atMost, grouped } from "../lib/numbers.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

/** @import { PokerSolveRequest, PokerSolveResult, TreeResult } from "../../schema" */
/**
 * @typedef {object} Solving
 * @property {string} key The request, as JSON, that `stage`, `deals` and `error` belong to.
 * @property {"running" | "done" | "cancelled" | "failed"} stage
 * @property {number} deals
 * @property {string} [ahead] What is being done to value the later hands, which comes first.
 * @property {number} seconds How long the finished solve worked.
 * @property {Refusal} [error]
 * @property {PokerSolveResult} [result] The latest result, which may be for an earlier request.
 * @property {string} [solved] The request that `result` is for.
 */

/** @param {PokerSolveRequest | Refusal | null} request It is `null` while it is not known yet. */
export function useSolve(request) {
  const key = !request || request instanceof Refusal ? "" : JSON.stringify(request);
  const [state, setState] = useState(
    /** @type {Solving} */ ({ key, stage: "running", deals: 0, seconds: 0 }),
  );
  const [run, setRun] = useState(0);
  const abort = useRef(new AbortController());
  useEffect(() => {
    if (!key) return;
    const { signal } = (abort.current = new AbortController());
    const update = (/** @type {Partial<Solving>} */ changes) =>
      signal.aborted || setState((state) => ({ ...state, ...changes }));
    update({ key, stage: "running", deals: 0, ahead: "", error: undefined });
    const started = performance.now();
    (async () => {
      for await (const event of stream("/api/poker/solve/stream", JSON.parse(key), signal)) {
        const seconds = (performance.now() - started) / 1000;
        if ("result" in event) return update({ result: event.result, solved: key, seconds, stage: "done" });
        if ("ahead" in event) update({ ahead: event.ahead });
        else if ("progress" in event) update({ deals: event.progress.deals, ahead: "" });
        else update({ result: event.snapshot, solved: key });
      }
      throw new Refusal(null, "the solve broke off; try again");
    })().catch((error) => update({ stage: "failed", error: Refusal.from(error) }));
    return () => abort.current.abort();
  }, [key, run]);
  const isCurrent = Boolean(key) && state.key === key;
  return {
    ...state,
    stage: request instanceof Refusal ? "failed" : isCurrent ? state.stage : "running",
    error: request instanceof Refusal ? request : isCurrent ? state.error : undefined,
    isStale: state.solved !== key,
    cancel() {
      abort.current.abort();
      setState((state) => ({ ...state, stage: "cancelled" }));
    },
    restart: () => setRun(run + 1),
  };
}

/** @param {PokerSolveResult | TreeResult} result */
export function claim(result) {
  const bound = atMost(Math.max(...result.seats.map((seat) => seat.regret.upper)), 5);
  const scope = result.spots.some((spot) => spot.locked) ? " outside the locked spots" : "";
  return `No seat can gain more than ${bound} bb a hand${scope}`;
}

/** @param {{solve: ReturnType<typeof useSolve>, isRefining: boolean}} props */
export function Certificate({ solve, isRefining }) {
  const { stage, deals } = solve;
  const result = solve.isStale ? undefined : solve.result;
  const isCertified = stage === "done" && result?.converged;
  const word = {
    running: isRefining ? "Refining" : "Solving",
    done: isCertified ? "✓ Certified" : "Not converged",
    cancelled: "Cancelled",
    failed: "Not solved",
  }[stage];
  const count = grouped(stage === "running" ? deals : (result?.deals ?? 0));
  const basis = result?.exact ? "Every deal was counted" : `95% confidence, ${count} deals`;
  return html`<div class="certificate ${stage}">
    <span class="pill ${isCertified ? "good" : stage === "running" ? "" : "warn"}" role="status"
      >${word}</span
    >
    <p>
      <strong
        >${result ? claim(result) : stage === "running" ? `${capitalised(solve.ahead || "dealing")}…` : "There is no result for these inputs"}</strong
      >
      <small>${result ? basis : "\u00a0"}</small>
    </p>
    ${
      stage !== "done" &&
      !solve.error?.field &&
      html`<button onClick=${stage === "running" ? solve.cancel : solve.restart}>
        ${stage === "running" ? "Cancel" : "Solve"}
      </button>`
    }
  </div>`;
}
