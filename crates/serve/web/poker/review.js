// The page that judges hand histories.

import { useInputs } from "../lib/address.js";
import { Refusal } from "../lib/api.js";
import { Check, Drop, Notes, Problem, Select, Text, binder } from "../lib/controls.js";
import { textOf } from "../lib/files.js";
import { counted, grouped } from "../lib/numbers.js";
import { html, useState } from "../lib/ui.js";
import { readAll } from "./bring.js";
import { Findings } from "./findings.js";
import { LookAhead } from "./future.js";
import { INPUTS, useJudging } from "./judging.js";

/** @import { Brought } from "./bring.js" */

const TREES = [
  ["", "Judge limps and small raises too"],
  ["push-fold", "Judge only push or fold"],
];
const TABLE_HINT = `tournament | from big blind | payouts | left
4243 | 2000 | 900, 600, 400, 250x6 | 12`;

/** The files are kept outside the component, so that Back from a hand in the solver returns to the review. */
let lastBrought = /** @type {Brought} */ ({ files: [], problems: [] });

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
  const takeTable = (/** @type {File[]} */ [file]) =>
    textOf(file, "files").then(
      (tournaments) => change({ tournaments }),
      (error) => bring({ files, problems: [Refusal.from(error).message] }),
    );
  const bind = binder(inputs, change, error);
  const isUnfinished = files.length > 0 && !result && !error?.field;
  return html`<div class="layout">
    <section class="card stack" aria-label="Hand histories">
      <${Drop}
        label="Drop hand histories here"
        hint="with any summaries: files, a folder or a zip"
        multiple
        onFiles=${async (/** @type {File[]} */ dropped) => bring(await readAll(dropped))}
      />
      <${Text} label="Or paste them" rows=${3} value="" onCommit=${paste} />
      <${Problem} error=${error} except=${Object.keys(INPUTS)} />
      <${Text} label="Hero" hint="As the history says" ...${bind("hero")} />
      <${Text} label="Prizes" takesLines hint="None: chips count" ...${bind("payouts")} />
      <${Text} label="Players left" hint="None: the table is the final one" ...${bind("left")} />
      <${LookAhead} ...${bind("future")} />
      <${Text} label="Deepest stack to judge, bb" ...${bind("max_stack")} />
      <details>
        <summary>Prizes for each tournament</summary>
        <${Text}
          label="A row for each tournament or moment"
          rows=${4}
          hint=${TABLE_HINT}
          ...${bind("tournaments")}
        />
        <${Drop} label="Drop such a table here" hint="CSV or text" onFiles=${takeTable} />
      </details>
      <details>
        <summary>Bounties, the field and assumptions</summary>
        <${Text}
          label="Bounties, if the room prints none"
          hint="One for all, or one a seat"
          ...${bind("bounties")}
        />
        <${Check} label="Bounties are progressive" ...${bind("progressive")} />
        <${Check} label="Bounties are paid whole" ...${bind("fixed_bounties")} />
        <${Text} label="Stacks at other tables" hint="20bbx96 is 96 stacks of 20 bb" ...${bind("field")} />
        <${Select} label="Betting" options=${TREES} ...${bind("tree")} />
        <${Text} label="Opponents' ranges" hint="limp=30% | raise=22+ A2s+" ...${bind("assume")} />
      </details>
      <${Notes} notes=${judging.notes} />
    </section>
    <div class="stack">
      ${problems.map((problem) => html`<${Problem} error=${new Refusal("files", problem)} />`)}
      ${isUnfinished && html`<${Progress} judging=${judging} again=${() => bring({ files: [...files], problems })} />`}
      ${
        hands.length > 0
          ? html`<${Findings} hands=${hands} review=${result} />`
          : !isUnfinished &&
            html`<p class="card empty">
              Bring the hand histories that your poker room has saved. Each short-stack decision is judged,
              and the biggest mistakes come first.
            </p>`
      }
    </div>
  </div>`;
}
