// One spot: its chart, its range, and how the later seats answer it.

import { Bar, Check, Figures, Text } from "../lib/controls.js";
import { atMost, fixed, percent, short, signed } from "../lib/numbers.js";
import { html, useRef, useState } from "../lib/ui.js";
import { Grid } from "./grid.js";
import { howOften } from "./hands.js";
import { paintedWeights } from "./paint.js";
import { downloadChart } from "./picture.js";
import { foldingOn } from "./walk.js";

/** @import { PokerSolveResult, PowerResult, Spot } from "../../schema" */
/** @import { Refusal } from "../lib/api.js" */

/** @param {{result: PokerSolveResult, spot: Spot, name: string}} props */
function Answer({ result, spot, name }) {
  const { allin, gain, gain_error } = spot.hands[name];
  if (gain === null) return html`<p class="answer"><b>${name}</b> cannot be held here.</p>`;
  const isMixed = allin > 0 && allin < 1;
  const play = isMixed ? `goes all-in ${percent(allin, 0)} of the time` : allin ? "goes all-in" : "folds";
  const isClose = spot.close.includes(name) && !spot.locked;
  const action = isClose ? `is close, ${isMixed ? `and ${play}` : "so either play is fine"}` : play;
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
 * @param {{value: string, onCommit: (hand: string) => void}} props.pin
 * @param {boolean} props.isBehind Whether a solve for newer inputs is yet to give its first chart.
 * @param {(spot: Spot) => void} props.open
 */
export function Chart({ result, spot, unlocked, power, ev, overlay, lock, pin, isBehind, open }) {
  const [pointed, setPointed] = useState("AA");
  const [isPainting, setPainting] = useState(false);
  const rate = ev.value && !isPainting ? result.rate : 0;
  const rule = overlay.value ? power?.seats.find(({ history }) => history === spot.history) : undefined;
  // A typed range cannot be painted on until a solve has said which hands it holds.
  const canPaint = isPainting && (!isBehind || Boolean(paintedWeights(lock.value)));
  const costOrError = spot.locked
    ? ["Lock cost, bb", fixed(spot.lock_cost ?? 0, 4)]
    : ["Error, bb", atMost(spot.error, 3)];
  const hasHands = "AA" in spot.hands;
  // A snapshot leaves out a rare spot's hands, but the grid must not vanish under the brush.
  const charted = useRef(spot);
  if (hasHands || !isPainting || charted.current.history !== spot.history) charted.current = spot;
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
        "AA" in charted.current.hands
          ? html`<${Grid}
              key=${spot.history}
              spot=${charted.current}
              rate=${rate}
              rule=${rule?.hands}
              lock=${lock.value}
              pinned=${pin.value}
              onPoint=${setPointed}
              onPin=${isPainting ? undefined : pin.onCommit}
              onPaint=${canPaint ? lock.onCommit : undefined}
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
        <span><i class="swatch close"></i>Close: either play is fine</span>
        ${rule && html`<span><i class="swatch ruled"></i>The rule pushes; + and − mark where it differs</span>`}
        <span
          >${isPainting ? "Drag over hands, or press Space, to add or remove them." : "Choose a hand to pin it from spot to spot."}</span
        >
      </p>
    </div>
    <div class="stack">
      <h2>
        ${spot.title} ${spot.locked && html`<span class="pill">Locked</span>`}
        ${spot.rough && html`<span class="pill warn">Rough</span>`}
      </h2>
      <${Figures}
        figures=${[["All-in", percent(spot.share)], ["Comes up", howOften(spot.reach)], costOrError]}
      />
      ${hasHands && html`<${Answer} result=${result} spot=${spot} name=${pin.value || pointed} />`}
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
        ${pin.value && html`<button onClick=${() => pin.onCommit("")}>Unpin ${pin.value}</button>`}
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
