// The page that judges hand histories.

import { addressOf, useInputs } from "../lib/address.js";
import { Refusal, useAnswer } from "../lib/api.js";
import { Check, Drop, Figures, Notes, Problem, Table, Text, binder } from "../lib/controls.js";
import { textOf } from "../lib/files.js";
import { counted, fixed, short } from "../lib/numbers.js";
import { useNumbers } from "../lib/typed.js";
import { html, useState } from "../lib/ui.js";

/** @import { HandFile, ReviewResult, ReviewedHand } from "../../schema" */

const INPUTS = { hero: "", payouts: "", max_stack: "25", progressive: "" };
export const VERDICTS = {
  right: html`<span class="pill good">✓ Right</span>`,
  close: html`<span class="pill">≈ Close</span>`,
  mistake: html`<span class="pill warn">✗ Mistake</span>`,
  skipped: null,
};

/** The files are kept outside the component, so that Back from a hand in the solver returns to the review. */
let lastFiles = /** @type {HandFile[]} */ ([]);

/** @param {{review: ReviewResult, payouts: string}} props */
function Findings({ review, payouts }) {
  const place = (/** @type {ReviewedHand} */ hand) =>
    hand.id ? `#${hand.id}` : `${hand.file}, line ${hand.line}`;
  const word = (/** @type {string | null | undefined} */ choice) => (choice === "fold" ? "Fold" : "All-in");
  const judged = (/** @type {ReviewedHand} */ hand) => {
    const table = {
      stacks: String(hand.stacks),
      blinds: `${hand.blinds?.join("/")}`,
      payouts,
      spot: hand.history ?? "",
    };
    const address = addressOf("poker", {
      ...table,
      ante: String(hand.ante || ""),
      bb_ante: String(hand.bb_ante || ""),
    });
    return [
      html`<a href=${address}>${hand.title}</a
        ><small>${place(hand)}${hand.approximate && ", approximate"}</small>`,
      html`<b>${hand.hand}</b>`,
      short(hand.effective ?? 0),
      word(hand.action),
      word(hand.best),
      html`<span title=${hand.reason}>${VERDICTS[hand.verdict]}</span>`,
      fixed(hand.ev_lost ?? 0, 2),
    ];
  };
  const skipped = review.hands.filter((hand) => hand.verdict === "skipped");
  const mistakes = review.hands.filter((hand) => hand.verdict === "mistake").length;
  return html`
    <section class="card stack">
      <${Figures}
        figures=${[
          ["Hands", review.hands.length],
          ["Decisions", review.decisions],
          ["Mistakes", mistakes],
          ["Lost, bb", fixed(review.ev_lost, 2)],
        ]}
      />
      ${
        review.leaks.length > 0 &&
        html`<${Table}
          label="Leaks"
          header=${["Leak", "Made", "Lost, bb", "Worst at"]}
          rows=${review.leaks.map((leak) => [leak.leak, `${leak.mistakes} of ${leak.chances}`, fixed(leak.ev_lost, 2), leak.worst_seat])}
        />`
      }
      <${Notes} notes=${review.notes} />
    </section>
    ${
      review.decisions > 0 &&
      html`<section class="card">
        <h2>Decisions, biggest mistakes first</h2>
        <${Table}
          label="Decisions"
          header=${["Spot", "Hand", "Stack, bb", "Played", "Solver", "Verdict", "Lost, bb"]}
          rows=${review.hands.filter((hand) => hand.verdict !== "skipped").map(judged)}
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

export function Review() {
  const [inputs, change] = useInputs(INPUTS);
  const [files, setFiles] = useState(lastFiles);
  const [readError, setReadError] = useState(/** @type {Refusal | undefined} */ (undefined));
  lastFiles = files;
  const { numbers, error: numberError } = useNumbers({
    payouts: inputs.payouts,
    max_stack: inputs.max_stack,
  });
  const request = numbers && {
    files,
    hero: inputs.hero.trim() || null,
    payouts: numbers.payouts,
    progressive: Boolean(inputs.progressive),
    max_stack: numbers.max_stack ?? undefined,
  };
  const { value, error, isStale } = useAnswer(
    "/api/poker/review",
    numberError ?? (files.length && request ? request : null),
  );
  const take = async (/** @type {File[]} */ dropped) => {
    const read = await Promise.allSettled(
      dropped.map(async (file) => ({ name: file.name, text: await textOf(file, "files") })),
    );
    setReadError(read.flatMap((file) => (file.status === "rejected" ? Refusal.from(file.reason) : []))[0]);
    setFiles(read.flatMap((file) => (file.status === "fulfilled" ? file.value : [])));
  };
  const paste = (/** @type {string} */ text) => {
    setReadError(undefined);
    setFiles(text.trim() ? [{ name: "the pasted text", text }] : []);
  };
  const bind = binder(inputs, change, error);
  const fileError = error && !((error.field ?? "") in INPUTS) ? error : undefined;
  return html`<div class="layout">
    <section class="card stack" aria-label="Hand histories">
      <${Drop}
        label="Drop hand histories here"
        hint="or choose files"
        multiple
        onFiles=${take}
        error=${readError}
      />
      <${Text} label="Or paste them" rows=${3} value="" onCommit=${paste} />
      <${Problem} error=${fileError} />
      <${Text} label="Hero" hint="As the history says" ...${bind("hero")} />
      <${Text} label="Prizes" takesLines hint="None: chips count" ...${bind("payouts")} />
      <${Check} label="Bounties are progressive" ...${bind("progressive")} />
      <${Text} label="Deepest stack to judge, bb" ...${bind("max_stack")} />
      <${Notes} notes=${numbers?.notes ?? []} />
    </section>
    <div class="stack">
      ${
        files.length && value && !isStale
          ? html`<${Findings} review=${value} payouts=${inputs.payouts} />`
          : html`<p class="card empty" role="status">
              ${
                files.length && !error
                  ? "Judging your hands…"
                  : "Bring PokerStars, GGPoker, PHH or Open Hand History files. Each push/fold decision is judged, and the biggest mistakes come first."
              }
            </p>`
      }
    </div>
  </div>`;
}
