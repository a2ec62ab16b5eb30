// The 13x13 chart, on which a range can also be painted.

import { percent, signed } from "../lib/numbers.js";
import { html, useArrows, useRef, useState } from "../lib/ui.js";

/** @import { Hand, Spot } from "../../schema" */

const RANKS = [..."AKQJT98765432"];
export const HANDS = RANKS.flatMap((high, row) =>
  RANKS.map((low, column) =>
    row < column ? `${high}${low}s` : row > column ? `${low}${high}o` : high + low,
  ),
);

/**
 * The small print of a cell: its gain in big blinds, or how often a mixed hand goes all-in.
 * @param {Hand} hand
 * @param {number} rate Units of gain to a big blind, or 0 to show the strategy.
 */
export function caption({ allin, gain }, rate) {
  if (gain === null) return "×";
  if (rate) return signed(gain / rate, Math.abs(gain / rate) < 0.995 ? 2 : 1);
  return allin > 0 && allin < 1 ? percent(Math.min(Math.max(allin, 0.01), 0.99), 0) : "";
}

/** A gain or a loss of this many big blinds gets the strongest colour. */
const FULL_COLOUR_GAIN = 3;

/**
 * The strength of a hand's colour, from -1 for a large loss to 1 for a large gain. The square root makes
 * small gains, where decisions are close, easier to tell apart.
 * @type {(hand: Hand, rate: number) => number}
 */
export const heat = ({ gain }, rate) =>
  Math.sign(gain ?? 0) * Math.min(Math.sqrt(Math.abs(gain ?? 0) / rate / FULL_COLOUR_GAIN), 1);

/**
 * @param {object} props
 * @param {Spot} props.spot
 * @param {number} props.rate As for `caption`.
 * @param {string[]} [props.rule] The hands with which a rule goes all-in.
 * @param {(hand: string) => void} props.onPoint
 * @param {(range: string) => void} [props.onPaint]
 */
export function Grid({ spot, rate, rule, onPoint, onPaint }) {
  const { onKeyDown, propsOf } = useArrows(13, 169);
  const [painted, setPainted] = useState(/** @type {number[] | null} */ (null));
  const stroke = useRef(/** @type {{weights: number[], brush: number} | null} */ (null));
  const weights = painted ?? HANDS.map((name) => spot.hands[name].allin);

  const paintCell = (/** @type {number} */ cell) => {
    stroke.current ??= { weights, brush: weights[cell] < 0.5 ? 1 : 0 };
    stroke.current.weights = stroke.current.weights.with(cell, stroke.current.brush);
    setPainted(stroke.current.weights);
  };
  const endStroke = () => {
    const word = (/** @type {number} */ weight, /** @type {number} */ cell) =>
      weight === 0 ? [] : HANDS[cell] + (weight < 1 ? `:${weight}` : "");
    if (stroke.current) onPaint?.(stroke.current.weights.flatMap(word).join(" ") || "none");
    stroke.current = null;
  };
  const point = (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
    const found = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-cell]");
    if (!(found instanceof HTMLElement)) return;
    const isStart = onPaint && event.type === "pointerdown" && event.button === 0;
    if (isStart) event.currentTarget.setPointerCapture(event.pointerId);
    if (isStart || stroke.current) paintCell(Number(found.dataset.cell));
    onPoint(HANDS[Number(found.dataset.cell)]);
  };

  const cell = (/** @type {number} */ place) => {
    const name = HANDS[place];
    const hand = { ...spot.hands[name], allin: weights[place] };
    const rulePushes = rule?.includes(name);
    const differs = rule && rulePushes !== hand.allin >= 0.5;
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (!onPaint || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      paintCell(place);
      endStroke();
    };
    const action = hand.allin === 0 ? "fold" : "all-in";
    const shade = rate ? heat(hand, rate) : 0;
    return html`<div
      role="gridcell"
      class="cell ${hand.allin ? "" : "out"} ${shade < 0 ? "loses" : ""} ${rulePushes ? "ruled" : ""}"
      style=${{ "--fill": hand.gain === null ? 0 : hand.allin, "--heat": Math.abs(shade) }}
      aria-label=${`${name} ${action} ${caption(hand, rate)}${differs ? ", the rule differs" : ""}`.trim()}
      ...${propsOf(place)}
      onFocusIn=${() => onPoint(name)}
      onKeyDown=${press}
    >
      <b>${name}</b><small>${caption(hand, rate)}</small>${differs && html`<i>${rulePushes ? "+" : "−"}</i>`}
    </div>`;
  };
  return html`<div
    role="grid"
    aria-label=${spot.title}
    class="grid ${rate ? "ev" : ""} ${onPaint ? "painting" : ""}"
    onKeyDown=${onKeyDown}
    onPointerDown=${point}
    onPointerMove=${point}
    onPointerUp=${endStroke}
    onPointerCancel=${endStroke}
  >
    ${RANKS.map((_, row) => html`<div role="row">${RANKS.map((_, column) => cell(13 * row + column))}</div>`)}
  </div>`;
}
