// Preact with templates, and the keyboard.

import { useLayoutEffect, useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export { render } from "../vendor/preact.js";

const template = htm.bind(h);
/** @type {WeakMap<TemplateStringsArray, TemplateStringsArray>} */
const spaced = new WeakMap();

/**
 * A template in which a line break is a space, as it is in HTML. On its own, htm would drop it.
 * @param {TemplateStringsArray} strings
 * @param {unknown[]} values
 */
export function html(strings, ...values) {
  if (!spaced.has(strings)) {
    const parts = strings
      .join("\0")
      .replace(/^\s*\n\s*|\s*\n\s*$/g, "")
      .replace(/\s*\n\s*/g, " ")
      .split("\0");
    spaced.set(strings, Object.assign(parts, { raw: parts }));
  }
  return template(spaced.get(strings) ?? strings, ...values);
}

/**
 * Sets keyboard shortcuts for the whole page. They are ignored while the user is typing in a field, which
 * Enter leaves.
 * @param {Record<string, (() => void) | undefined>} actions By key, in lower case.
 */
export function useKeys(actions) {
  useLayoutEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
      const { target } = event;
      const action = actions[event.key.toLowerCase()];
      if (target instanceof HTMLElement && target.matches("input:not([type=checkbox]), textarea")) {
        // In a field of several lines, Enter starts a new one, unless the field has taken the key.
        if (event.key === "Enter" && (target.matches("input") || event.defaultPrevented)) target.blur();
      } else if (action) {
        // A menu that has the focus would otherwise jump to the option that starts with this key.
        event.preventDefault();
        action();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/**
 * Makes a grid one stop for Tab, with the arrow keys moving among its cells, each of which has a `data-cell`.
 * @param {number} columns
 * @param {number} count
 * @param {number} first
 */
export function useArrows(columns, count, first = 0) {
  const [chosen, choose] = useState(first);
  const cell = Math.min(chosen, count - 1);
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const onKeyDown = (/** @type {KeyboardEvent & {currentTarget: Element}} */ event) => {
    const from = Number(/** @type {HTMLElement} */ (event.target).dataset.cell);
    const next = event.currentTarget.querySelector(`[data-cell="${from + steps[event.key]}"]`);
    if (event.key in steps) event.preventDefault();
    if (next instanceof HTMLElement) next.focus();
  };
  const propsOf = (/** @type {number} */ place) => ({
    "data-cell": place,
    tabindex: place === cell ? 0 : -1,
    onFocus: () => choose(place),
  });
  return { cell, onKeyDown, propsOf };
}

/**
 * For `onTouchStart` on a part of a drawing that is dragged, so that the finger does not scroll the page instead.
 * Browsers ignore the style `touch-action` on such parts.
 * @param {TouchEvent} event
 */
export function holdPage(event) {
  event.preventDefault();
}

/**
 * A click's handler that ignores the rest of a double click, by which time something else may be under the pointer.
 * @type {(action: () => void) => (event: MouseEvent) => void}
 */
export const firstClick = (action) => (event) => void (event.detail > 1 || action());

/**
 * A pointer's place in a drawing's own coordinates.
 * @param {PointerEvent} event
 * @param {SVGSVGElement} drawing
 */
export function pointIn(event, drawing) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}
