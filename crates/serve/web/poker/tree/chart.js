// One spot of a tree: its chart with a colour for each action, and what each action gains with one hand.

import { Figures, Table, Text, capitalised } from "../../lib/controls.js";
import { atMost, fixed, percent, short, signed } from "../../lib/numbers.js";
import { html, useArrows, useState } from "../../lib/ui.js";
import { HANDS, RANKS, howOften } from "../hands.js";
import { coloursOf } from "./colours.js";

/** @import { TreeResult, TreeSpot } from "../../../schema" */
/** @typedef {{value: string, onCommit: (text: string) => void}} Bound */

/**
 * Bands of colour from left to right, the largest action first.
 * @param {number[]} chances
 * @param {string[]} colours
 */
function bands(chances, colours) {
  let end = 100;
  const stops = chances.map((chance, place) => {
    const stop = `${colours[place]} ${end - 100 * chance}% ${end}%`;
    end -= 100 * chance;
    return stop;
  });
  return `linear-gradient(90deg, ${stops.reverse().join()})`;
}

/** @param {{spot: TreeSpot, pin: Bound, onPoint: (hand: string) => void}} props */
function Grid({ spot, pin, onPoint }) {
  const { onKeyDown, propsOf } = useArrows(13, 169, Math.max(HANDS.indexOf(pin.value), 0));
  const colours = coloursOf(spot.actions);
  const cell = (/** @type {number} */ place) => {
    const name = HANDS[place];
    const { chances, weight } = spot.hands[name];
    const played = spot.actions.flatMap((action, nth) =>
      chances[nth] ? `${action.name} ${percent(chances[nth], 0)}` : [],
    );
    const toggle = () => pin.onCommit(name === pin.value ? "" : name);
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      toggle();
    };
    const isClose = spot.close.includes(name);
    const isOut = weight === 0 || (spot.actions[0].kind === "fold" && chances[0] === 1);
    return html`<div
      role="gridcell"
      class="cell banded ${isOut ? "out" : ""} ${isClose ? "close" : ""}"
      style=${{ "--bands": bands(chances, colours), "--weight": weight }}
      aria-label="${name} ${weight ? played.join(", ") : "never gets here"}${isClose ? ", close" : ""}"
      aria-selected=${name === pin.value}
      ...${propsOf(place)}
      onClick=${toggle}
      onPointerEnter=${() => onPoint(name)}
      onFocusIn=${() => onPoint(name)}
      onKeyDown=${press}
    >
      <b>${name}</b>
    </div>`;
  };
  return html`<div role="grid" aria-label=${spot.title} class="grid" onKeyDown=${onKeyDown}>
    ${RANKS.map((_, row) => html`<div role="row">${RANKS.map((_, column) => cell(13 * row + column))}</div>`)}
  </div>`;
}

/** @param {{result: TreeResult, spot: TreeSpot, name: string}} props */
function Answer({ result, spot, name }) {
  const { chances, gains, gain_error, weight } = spot.hands[name];
  const rows = spot.actions.map((action, place) => [
    capitalised(action.name),
    percent(chances[place], 0),
    signed(gains[place] / result.rate, 2),
  ]);
  const error = gain_error ? ` ± ${atMost((2 * gain_error) / result.rate, 2)}` : "";
  const closeness = spot.close.includes(name) ? "The best two are close, so either is fine." : "\u00a0";
  return html`<div class="answer">
    <${Table} label="With ${name}" header=${[name, "Played", `Gain, bb${error}`]} rows=${rows} />
    <p class="hint">${weight ? closeness : `${name} never gets here. This is its best play if it did.`}</p>
  </div>`;
}

/** @param {{result: TreeResult, spot: TreeSpot, pin: Bound, lockOf: (code: string) => Bound}} props */
export function TreeChart({ result, spot, pin, lockOf }) {
  const [pointed, setPointed] = useState("AA");
  const colours = coloursOf(spot.actions);
  const key = spot.actions.map(
    (action, place) =>
      html`<span
        ><i class="swatch" style=${{ background: colours[place] }}></i>${capitalised(action.name)}
        ${percent(action.frequency)}</span
      >`,
  );
  const costOrError = spot.locked
    ? ["Lock cost, bb", fixed(spot.lock_cost ?? 0, 4)]
    : ["Error, bb", atMost(spot.error, 3)];
  const lock = (/** @type {TreeSpot["actions"][0]} */ { code, name }) =>
    html`<${Text}
      key=${spot.history + code}
      label="Lock ${name} to"
      hint="22+ Ax+, or 30%"
      ...${lockOf(code)}
    />`;
  return html`<div class="chart">
    <div>
      <${Grid} spot=${spot} pin=${pin} onPoint=${setPointed} />
      <p class="legend">
        ${key}<span><i class="swatch close"></i>Close: the best two plays are both fine</span
        ><span>A cell is as full as its hand's part in the range. Choose one to pin it.</span>
      </p>
    </div>
    <div class="stack">
      <h2>
        ${spot.title} ${spot.locked && html`<span class="pill">Locked</span>`}
        ${spot.rough && html`<span class="pill warn">Rough</span>`}
      </h2>
      <${Figures}
        figures=${[["Pot, bb", short(spot.pot)], ["Comes up", howOften(spot.reach)], costOrError]}
      />
      <${Answer} result=${result} spot=${spot} name=${pin.value || pointed} />
      ${pin.value && html`<button onClick=${() => pin.onCommit("")}>Unpin ${pin.value}</button>`}
      ${spot.actions.slice(1).map(lock)}
    </div>
  </div>`;
}
