// What a review has found: its totals, its leaks and its hands.

import { addressOf } from "../lib/address.js";
import { Figures, Notes, Table } from "../lib/controls.js";
import { counted, fixed, short } from "../lib/numbers.js";
import { html } from "../lib/ui.js";

/** @import { ReviewResult, ReviewedHand } from "../../schema" */
/** @import { Inputs } from "./judging.js" */

export const VERDICTS = {
  right: html`<span class="pill good">✓ Right</span>`,
  close: html`<span class="pill">≈ Close</span>`,
  mistake: html`<span class="pill warn">✗ Mistake</span>`,
  skipped: null,
};

/**
 * The address of the game that was judged, at the hero's spot and hand.
 * @param {ReviewedHand} hand
 * @param {Inputs} inputs
 */
function solverAddress(hand, { payouts, progressive }) {
  // With commas alone, bounties of 25 and 100 would look like one number.
  const bounties = hand.bounties?.join("; ");
  const inputs = {
    stacks: hand.stacks?.join(","),
    blinds: hand.blinds?.join("/"),
    ante: hand.ante,
    bb_ante: hand.bb_ante,
    payouts,
    bounties,
    progressive: bounties && progressive,
    locks: hand.sitting_out?.map((seat) => `${seat}=none`).join("|"),
    spot: hand.history,
    hand: hand.hand,
  };
  const given = Object.entries(inputs).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return addressOf("poker", new URLSearchParams(given));
}

/** @param {{hands: ReviewedHand[], review?: ReviewResult, inputs: Inputs}} props `review` comes at the end. */
export function Findings({ hands, review, inputs }) {
  const place = (/** @type {ReviewedHand} */ hand) =>
    hand.id ? `#${hand.id}` : `${hand.file}, line ${hand.line}`;
  const word = (/** @type {string | null | undefined} */ choice) => (choice === "fold" ? "Fold" : "All-in");
  const judged = (/** @type {ReviewedHand} */ hand) => [
    html`<a href=${solverAddress(hand, inputs)}>${hand.title}</a
      ><small>${place(hand)}${hand.doubt && `, approximate since ${hand.doubt}`}</small>`,
    html`<b>${hand.hand}</b>`,
    short(hand.effective ?? 0),
    word(hand.action),
    word(hand.best),
    html`<span title=${hand.reason}>${VERDICTS[hand.verdict]}</span>`,
    fixed(hand.ev_lost ?? 0, 2),
  ];
  const withVerdict = (/** @type {string[]} */ ...verdicts) =>
    hands
      .filter((hand) => verdicts.includes(hand.verdict))
      .sort((a, b) => (b.ev_lost ?? 0) - (a.ev_lost ?? 0));
  const mistakes = withVerdict("mistake");
  const decisions = [...mistakes, ...withVerdict("close", "right")];
  const skipped = withVerdict("skipped");
  const lost = mistakes.reduce((sum, hand) => sum + (hand.ev_lost ?? 0), 0);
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
      ${
        review &&
        review.leaks.length > 0 &&
        html`<${Table}
          label="Leaks"
          header=${["Leak", "Made", "Lost, bb", "Worst at"]}
          rows=${review.leaks.map((leak) => [leak.leak, `${leak.mistakes} of ${leak.chances}`, fixed(leak.ev_lost, 2), leak.worst_seat])}
        />`
      }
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
