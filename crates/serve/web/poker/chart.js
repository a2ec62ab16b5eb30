// One spot: its chart, its range, and how the later seats answer it.

import { Bar, Check, Figures, Text } from "../lib/controls.js";
import { atMost, fixed, grouped, percent, short, signed } from "../lib/numbers.js";
import { html, useState } from "../lib/ui.js";
import { Grid } from "./grid.js";
import { downloadChart } from "./picture.js";
import { foldingOn } from "./walk.js";

/** @import { PokerSolveResult, PowerResult, Spot } from "../../schema" */
/** @import { Refusal } from "../lib/api.js" */

/** @param {{result: PokerSolveResult, spot: Spot, name: string}} props */
function Answer({ result, spot, name }) {
  const { allin, gain, gain_error } = spot.hands[name];
  if (gain === null) return html`<p class="answer"><b>${name}</b> cannot be held here.</p>`;
  const action =
    allin === 0 ? "folds" : allin === 1 ? "goes all-in" : `goes all-in ${percent(allin, 0)} of the time`;
  const error = gain_error ? ` ± ${atMost((2 * gain_error) / result.rate, 2)}` : "";
  const prizes = result.unit === "prize" ? ` (${Number(Math.abs(gain).toPrecision(3))} in prizes)` : "";
  return html`<p class="answer">
    <b>${name}</b> ${action}. All-in is ${fixed(Math.abs(gain) / result.rate, 2)}${error} bb${prizes}
    ${gain < 0 ? "worse" : "better"} than folding.
  </p>`;
}

/** @param {{text: string, label: string}} props */
function Copy({ text, label }) {
  const [message, setMessage] = useState({ text: "", word: "" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setMessage({ text, word: "✓ Copied" });
    } catch {
      setMessage({ text, word: "Select it, and copy" });
    }
  };
  return html`<button onClick=${copy} aria-live="polite">
    ${message.text === text ? message.word : label}
  </button>`;
}

/** @param {{result: PokerSolveResult, spot: Spot, unlocked?: PokerSolveResult, open: (spot: Spot) => void}} props */
function Replies({ result, spot, unlocked, open }) {
  const replies = foldingOn(result, `${spot.history}A`);
  const row = (/** @type {Spot} */ reply) => {
    const before = unlocked?.spots.find(({ history }) => history === reply.history);
    return html`<button onClick=${() => open(reply)}>
      <b>${result.seats[reply.seat].name}</b>
      <${Bar} part=${reply.share}>${percent(reply.share)}<//>
      ${before && html`<small>${signed(100 * (reply.share - before.share), 1)}</small>`}
    </button>`;
  };
  if (!replies.length) return null;
  return html`<div class="replies">
    <h3>Who calls this all-in${unlocked && ", and the change since locking"}</h3>
    ${replies.map(row)}
  </div>`;
}

/**
 * @param {object} props
 * @param {PokerSolveResult} props.result
 * @param {Spot} props.spot
 * @param {PokerSolveResult} [props.unlocked] The same table before anything was locked.
 * @param {PowerResult} [props.power]
 * @param {{value: string}} props.ev The props of a switch.
 * @param {{value: string}} props.overlay
 * @param {{value: string, error?: Refusal, onCommit: (range: string) => void}} props.lock
 * @param {(spot: Spot) => void} props.open
 */
export function Chart({ result, spot, unlocked, power, ev, overlay, lock, open }) {
  const [name, setName] = useState("AA");
  const [isPainting, setPainting] = useState(false);
  const [lastStroke, setLastStroke] = useState({ range: "", resets: 0 });
  const rate = ev.value && !isPainting ? result.rate : 0;
  const rule = overlay.value ? power?.seats.find(({ history }) => history === spot.history) : undefined;
  const paint = (/** @type {string} */ range) => {
    setLastStroke({ ...lastStroke, range });
    lock.onCommit(range);
  };
  // The grid keeps showing what was painted while the solve catches up. If the lock changes in any other way,
  // `resets` goes up, which changes the grid's key and so clears its paint.
  const [previousLock, setPreviousLock] = useState(lock.value);
  if (previousLock !== lock.value) {
    setPreviousLock(lock.value);
    if (lock.value !== lastStroke.range) setLastStroke({ range: "", resets: lastStroke.resets + 1 });
  }
  const reach =
    spot.reach >= 0.001
      ? percent(spot.reach)
      : spot.reach > 1e-9
        ? `1 in ${grouped(Number((1 / spot.reach).toPrecision(2)))}`
        : "Never";
  const costOrError = spot.locked
    ? ["Lock cost, bb", fixed(spot.lock_cost ?? 0, 4)]
    : ["Error, bb", atMost(spot.error, 3)];
  const hasHands = "AA" in spot.hands;
  return html`<div class="chart">
    <div>
      <div class="toolbar">
        <${Check} label="EV as colour" ...${ev} />
        <${Check} label="Power Numbers" ...${overlay} />
        <${Check}
          label="Paint a lock"
          value=${isPainting}
          onCommit=${(/** @type {string} */ on) => setPainting(Boolean(on))}
        />
      </div>
      ${
        hasHands
          ? html`<${Grid}
              key="${spot.history} ${lastStroke.resets}"
              spot=${spot}
              rate=${rate}
              rule=${rule?.hands}
              onPoint=${setName}
              onPaint=${isPainting ? paint : undefined}
            />`
          : html`<p class="empty">This spot is rare. Its chart comes when the solve has finished.</p>`
      }
      <p class="legend">
        ${
          rate
            ? html`<span><i class="swatch gains"></i>All-in gains, in bb</span
                ><span><i class="swatch loses"></i>All-in loses</span>`
            : html`<span><i class="swatch gains"></i>All-in</span><span><i class="swatch"></i>Fold</span>`
        }
        ${rule && html`<span><i class="swatch ruled"></i>The rule pushes; + and − mark where it differs</span>`}
        ${isPainting && html`<span>Drag over hands, or press Space, to add or remove them.</span>`}
      </p>
    </div>
    <div class="stack">
      <h2>
        ${spot.title} ${spot.locked && html`<span class="pill">Locked</span>`}
        ${spot.rough && html`<span class="pill warn">Rough</span>`}
      </h2>
      <${Figures} figures=${[["All-in", percent(spot.share)], ["Comes up", reach], costOrError]} />
      ${hasHands && html`<${Answer} result=${result} spot=${spot} name=${name} />`}
      ${
        overlay.value &&
        html`<p class="note">
          ${
            rule
              ? `M is ${short(rule.m)} and PN is ${short(rule.power_number)}, so the rule pushes ${percent(rule.share)}.`
              : "Power Numbers speak only for the first player in."
          }
        </p>`
      }
      <p class="range">${spot.range}</p>
      <div class="buttons">
        <${Copy} text=${spot.range} label="Copy range" />
        <${Copy} text=${spot.range_commas} label="Copy with commas" />
        <button disabled=${!hasHands} onClick=${() => downloadChart(result, spot, rate)}>
          Download chart
        </button>
      </div>
      <${Replies} result=${result} spot=${spot} unlocked=${unlocked} open=${open} />
      <${Text} label="Lock this spot to a range" hint="22+ Ax+ KTo+, or 30%" ...${lock} />
    </div>
  </div>`;
}
