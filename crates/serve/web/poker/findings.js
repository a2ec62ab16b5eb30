// What a review has found: its totals, its leaks and its hands.

import { addressOf } from "../lib/address.js";
import { Figures, Notes, Table, capitalised } from "../lib/controls.js";
import { counted, fixed, short } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { Leaks } from "./leaks.js";

/** @import { ReviewResult, ReviewedDecision, ReviewedHand } from "../../schema" */

export const VERDICTS = {
  right: html`<span class="pill good">✓ Right</span>`,
  close: html`<span class="pill">≈ Close</span>`,
  mistake: html`<span class="pill warn">✗ Mistake</span>`,
  skipped: null,
};

/**
 * The address of the game that was judged, at one of the hero's spots and with the hero's hand.
 * @param {ReviewedHand} hand
 * @param {ReviewedDecision} decision
 */
function solverAddress(hand, decision) {
  const inputs = {
    stacks: hand.stacks?.join(","),
    blinds: hand.blinds?.join("/"),
    ante: hand.ante,
    bb_ante: hand.bb_ante,
    payouts: hand.payouts,
    future: hand.future,
    field: hand.field,
    // With commas alone, bounties of 25 and 100 would look like one number.
    bounties: hand.bounties?.join("; "),
    progressive: hand.progressive && "1",
    field_bounty: hand.field_bounty,
    line: hand.tree_line,
    locks: hand.locks.map(({ spots, range }) => `${spots}=${range}`).join("|"),
    spot: decision.history,
    hand: hand.hand,
  };
  const given = Object.entries(inputs).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return addressOf(hand.tree_line ? "poker/tree" : "poker", new URLSearchParams(given));
}

/** @param {{hands: ReviewedHand[], review?: ReviewResult}} props `review` comes at the end. */
export function Findings({ hands, review }) {
  const place = (/** @type {ReviewedHand} */ hand) =>
    hand.id ? `#${hand.id}` : `${hand.file}, line ${hand.line}`;
  const judged = (/** @type {{hand: ReviewedHand, decision: ReviewedDecision}} */ { hand, decision }) => [
    html`<a href=${solverAddress(hand, decision)}>${decision.title}</a
      ><small
        >${place(hand)}${hand.payouts && ", by ICM"}${hand.doubt && `, approximate since ${hand.doubt}`}</small
      >`,
    html`<b>${hand.hand}</b>`,
    short(decision.effective),
    capitalised(decision.played.name),
    capitalised(decision.best.name),
    html`<span title=${hand.reason}>${VERDICTS[decision.verdict]}</span>`,
    fixed(decision.ev_lost, 2),
  ];
  const all = hands.flatMap((hand) => hand.decisions.map((decision) => ({ hand, decision })));
  all.sort((a, b) => b.decision.ev_lost - a.decision.ev_lost);
  const mistakes = all.filter(({ decision }) => decision.verdict === "mistake");
  const decisions = [...mistakes, ...all.filter(({ decision }) => decision.verdict !== "mistake")];
  const skipped = hands.filter((hand) => hand.verdict === "skipped");
  const lost = mistakes.reduce((sum, { decision }) => sum + decision.ev_lost, 0);
  return html`
    <section class="card stack">
      <${Figures}
        figures=${[
          ["Hands", hands.length],
          ["Decisions", decisions.length],
          ["Mistakes", mistakes.length],
          ["Lost, bb", fixed(lost, 2)],
        ]}
      />
      ${review && html`<${Leaks} review=${review} />`}
      <${Notes} notes=${review?.notes ?? []} />
    </section>
    ${
      decisions.length > 0 &&
      html`<section class="card decisions">
        <h2>Decisions, biggest mistakes first</h2>
        <${Table}
          label="Decisions"
          header=${["Spot", "Hand", "Stack, bb", "Played", "Solver", "Verdict", "Lost, bb"]}
          rows=${decisions.map(judged)}
        />
      </section>`
    }
    ${
      skipped.length > 0 &&
      html`<section class="card">
        <h2>${counted(skipped.length, "hand")} not judged</h2>
        <${Table}
          label="Not judged"
          header=${["Hand", "Why"]}
          words=${[1]}
          rows=${skipped.map((hand) => [place(hand), hand.broken ? `Broken: ${hand.file}, ${hand.reason}` : hand.reason])}
        />
      </section>`
    }
  `;
}
