// Painting a range on the chart, stroke by stroke.

import { useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { HANDS } from "./hands.js";

/** @import { Spot } from "../../schema" */

/** A stroke is followed in steps of this many pixels, since a quick pointer jumps over cells. */
const STEP = 6;

/** @param {number[]} weights In the order of `HANDS`. */
function rangeOf(weights) {
  const word = (/** @type {number} */ weight, /** @type {number} */ cell) =>
    weight === 0 ? [] : HANDS[cell] + (weight < 1 ? `:${weight}` : "");
  return weights.flatMap(word).join(" ") || "none";
}

/**
 * The weights of a range that `rangeOf` wrote. Only the server reads the rest of the notation.
 * @param {string} range
 */
export function paintedWeights(range) {
  const given = new Map(range.split(" ").map((word) => [word.split(":")[0], word.split(":")[1] ?? 1]));
  const weights = HANDS.map((name) => Number(given.get(name) ?? 0));
  return rangeOf(weights) === range ? weights : undefined;
}

/** @type {(x: number, y: number) => number | undefined} */
function cellAt(x, y) {
  const found = document.elementFromPoint(x, y)?.closest("[data-cell]");
  return found instanceof HTMLElement ? Number(found.dataset.cell) : undefined;
}

/**
 * Gives a ref for an element that, while `isHeld`, keeps its place on the screen when the text above it grows.
 * @param {boolean} isHeld
 */
export function useHeldStill(isHeld) {
  const element = useRef(/** @type {Element | null} */ (null));
  const top = useRef(0);
  useLayoutEffect(() => {
    const before = top.current;
    top.current = (element.current?.getBoundingClientRect().top ?? 0) + scrollY;
    if (isHeld && before) scrollBy(0, top.current - before);
  });
  return element;
}

/**
 * Gives the weights to show, and the means to change them. A stroke starts from what was last painted, and not
 * from the solve, which may be several strokes behind.
 * @param {Spot} spot
 * @param {string} lock The range that the spot is locked to, if any.
 * @param {(range: string) => void} [onPaint]
 */
export function usePaint(spot, lock, onPaint) {
  const stroke = useRef(/** @type {{weights: number[], brush: number} | null} */ (null));
  const pointer = useRef({ x: 0, y: 0 });
  // What was painted, until it comes back as the lock.
  const [draft, setDraft] = useState(/** @type {number[] | null} */ (null));
  useLayoutEffect(() => setDraft(stroke.current?.weights ?? null), [lock]);
  const weights = draft ?? paintedWeights(lock) ?? HANDS.map((name) => spot.hands[name].allin);

  const paint = (/** @type {number | undefined} */ cell) => {
    if (cell === undefined) return;
    stroke.current ??= { weights, brush: weights[cell] < 0.5 ? 1 : 0 };
    stroke.current.weights = stroke.current.weights.with(cell, stroke.current.brush);
    setDraft(stroke.current.weights);
  };
  const finish = () => {
    if (stroke.current) onPaint?.(rangeOf(stroke.current.weights));
    stroke.current = null;
  };
  const onPointerDown = (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
    if (!onPaint || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointer.current = { x: event.clientX, y: event.clientY };
    paint(cellAt(event.clientX, event.clientY));
  };
  const onPointerMove = (/** @type {PointerEvent} */ event) => {
    if (!stroke.current) return;
    const { x, y } = pointer.current;
    const steps = Math.ceil(Math.hypot(event.clientX - x, event.clientY - y) / STEP);
    for (let step = 1; step <= steps; step++)
      paint(cellAt(x + ((event.clientX - x) * step) / steps, y + ((event.clientY - y) * step) / steps));
    pointer.current = { x: event.clientX, y: event.clientY };
  };
  return {
    weights,
    handlers: { onPointerDown, onPointerMove, onPointerUp: finish, onPointerCancel: finish },
    toggle(/** @type {number} */ cell) {
      paint(cell);
      finish();
    },
  };
}
