// The page that judges hand histories.

import { useInputs } from "../lib/address.js";
import { Refusal } from "../lib/api.js";
import { Check, Drop, Notes, Problem, Text, binder } from "../lib/controls.js";
import { MOST_BYTES, textOf } from "../lib/files.js";
import { counted, grouped } from "../lib/numbers.js";
import { html, useState } from "../lib/ui.js";
import { Findings } from "./findings.js";
import { useJudging } from "./judging.js";

/** @import { HandFile } from "../../schema" */
/** @typedef {{files: HandFile[], problems: string[]}} Brought */

const INPUTS = { hero: "", payouts: "", max_stack: "25", progressive: "" };
/** Of the files that could not be read, this many are named. */
const MOST_NAMED = 3;

/** The files are kept outside the component, so that Back from a hand in the solver returns to the review. */
let lastBrought = /** @type {Brought} */ ({ files: [], problems: [] });

/**
 * Reads as many of the files as one request can hold.
 * @param {File[]} dropped
 * @returns {Promise<Brought>}
 */
async function readAll(dropped) {
  const files = [];
  const unread = [];
  const leftOver = [];
  let bytes = 0;
  for (const file of dropped) {
    try {
      const read = leftOver.length ? undefined : { name: file.name, text: await textOf(file, "files") };
      if (read) bytes += new Blob([JSON.stringify(read)]).size;
      if (read && (bytes <= MOST_BYTES || !files.length)) files.push(read);
      else leftOver.push(file.name);
    } catch (error) {
      unread.push(error instanceof Refusal ? error.message : `${file.name} cannot be read`);
    }
  }
  const problems = unread.slice(0, MOST_NAMED);
  if (unread.length > MOST_NAMED)
    problems.push(`${counted(unread.length - MOST_NAMED, "more file")} could not be read`);
  if (leftOver.length)
    problems.push(
      `a review here takes 3.5 MB, which leaves out ${counted(leftOver.length, "file")}, from ${leftOver[0]} on; the command line takes them all`,
    );
  if (!dropped.length) problems.push("there is no file in what was dropped");
  return { files, problems };
}

/** @param {{judging: ReturnType<typeof useJudging>, again: () => void}} props */
function Progress({ judging, again }) {
  const { hands, total, isRunning } = judging;
  const count = total ? `${grouped(hands.length)} of ${counted(total, "hand")}` : "your hands";
  return html`<div class="card buttons">
    <button onClick=${isRunning ? () => judging.stop() : again}>${isRunning ? "Stop" : "Start again"}</button>
    <p role="status">${isRunning ? `Judging ${count}…` : total ? `Stopped after ${count}.` : "Stopped."}</p>
  </div>`;
}

export function Review() {
  const [inputs, change] = useInputs(INPUTS);
  const [brought, bring] = useState(lastBrought);
  lastBrought = brought;
  const { files, problems } = brought;
  const judging = useJudging(files, inputs);
  const { result, error } = judging;
  const hands = result?.hands ?? judging.hands;
  const paste = (/** @type {string} */ text) =>
    bring({ files: text.trim() ? [{ name: "the pasted text", text }] : [], problems: [] });
  const bind = binder(inputs, change, error);
  const isUnfinished = files.length > 0 && !result && !error?.field;
  return html`<div class="layout">
    <section class="card stack" aria-label="Hand histories">
      <${Drop}
        label="Drop hand histories here"
        hint="or a folder of them, or choose files"
        multiple
        onFiles=${async (/** @type {File[]} */ dropped) => bring(await readAll(dropped))}
      />
      <${Text} label="Or paste them" rows=${3} value="" onCommit=${paste} />
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
      <${Text} label="Hero" hint="As the history says" ...${bind("hero")} />
      <${Text} label="Prizes" takesLines hint="None: chips count" ...${bind("payouts")} />
      <${Check} label="Bounties are progressive" ...${bind("progressive")} />
      <${Text} label="Deepest stack to judge, bb" ...${bind("max_stack")} />
      <${Notes} notes=${judging.notes} />
    </section>
    <div class="stack">
      ${problems.map((problem) => html`<${Problem} error=${new Refusal("files", problem)} />`)}
      ${isUnfinished && html`<${Progress} judging=${judging} again=${() => bring({ files: [...files], problems })} />`}
      ${
        hands.length > 0
          ? html`<${Findings} hands=${hands} review=${result} inputs=${inputs} />`
          : !isUnfinished &&
            html`<p class="card empty">
              Bring the hand histories that your poker room has saved. Each push/fold decision is judged, and
              the biggest mistakes come first.
            </p>`
      }
    </div>
  </div>`;
}
