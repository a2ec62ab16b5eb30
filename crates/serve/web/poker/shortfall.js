// Why a solve ended without its certificate, and what to do about it.

import { grouped } from "../lib/numbers.js";
import { html } from "../lib/ui.js";

/** @import { Lock, PokerSolveResult } from "../../schema" */
/** @import { useSolve } from "./certificate.js" */

/** The server ends a solve a little before 60 s. One that ended sooner than this ran out of deals instead. */
const OUT_OF_TIME_SECONDS = 45;

/**
 * The same solve on the command line, with ten times the server's deals.
 * @param {PokerSolveResult} result
 * @param {Lock[]} locks
 */
function commandFor({ table }, locks) {
  const { stacks, blinds, ante, bb_ante, payouts, field, bounties, rake, rake_cap } = table;
  const amounts = {
    stacks,
    blinds: blinds.join("/"),
    ante,
    "bb-ante": bb_ante,
    payouts,
    field,
    bounties,
    rake,
    "rake-cap": rake_cap,
    "field-bounty": table.field_bounty,
    fee: table.fee,
    "showdown-fee": table.showdown_fee,
    jackpot: table.jackpot,
  };
  const flags = Object.entries(amounts).flatMap(([flag, amount]) => {
    const text = [amount || []].flat().join();
    return text ? `--${flag} ${text}` : [];
  });
  if (table.progressive) flags.push("--progressive");
  if (table.future) flags.push(`--future ${table.future}`);
  flags.push(...locks.map((lock) => `--lock "${lock.spots}=${lock.range}"`));
  return `kinkou poker solve ${flags.join(" ")} --max-deals 1e9`;
}

/** @param {{solve: ReturnType<typeof useSolve>, locks: Lock[]}} props */
export function Shortfall({ solve: { stage, result, seconds, isStale }, locks }) {
  if (!result || isStale || result.converged) return null;
  if (stage === "cancelled")
    return html`<p class="note">
      You stopped the solve, so its charts are unfinished. Solve starts it again.
    </p>`;
  if (stage !== "done") return null;
  const cause =
    seconds >= OUT_OF_TIME_SECONDS
      ? "it had used the minute that the page allows"
      : `it had used the deals that the page allows, ${grouped(result.deals)} here`;
  const lack = result.seats.some((seat) => seat.regret.upper > result.target)
    ? `The bound above holds, but the target is ${result.target} bb`
    : "The bound above holds, but a spot that matters is still rough";
  return html`<div class="note shortfall">
    <p>
      The solve stopped because ${cause}. ${lack}, so close hands may be on the wrong side. Try fewer seats or
      shorter stacks, or give it longer in a terminal:
    </p>
    <p><code>${commandFor(result, locks)}</code></p>
  </div>`;
}
