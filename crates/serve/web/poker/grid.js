// The 13x13 chart, on which a hand can be pinned or a range painted.

import { html, useArrows } from "../lib/ui.js";
import { HANDS, RANKS, caption, heat } from "./hands.js";
import { useHeldStill, usePaint } from "./paint.js";

/** @import { Spot } from "../../schema" */

/**
 * @param {object} props
 * @param {Spot} props.spot
 * @param {number} props.rate As for `caption`.
 * @param {string[]} [props.rule] The hands with which a rule goes all-in.
 * @param {string} props.lock The range that the spot is locked to, if any.
 * @param {string} props.pinned
 * @param {(hand: string) => void} props.onPoint
 * @param {(hand: string) => void} [props.onPin]
 * @param {(range: string) => void} [props.onPaint]
 */
export function Grid({ spot, rate, rule, lock, pinned, onPoint, onPin, onPaint }) {
  const { onKeyDown, propsOf } = useArrows(13, 169, Math.max(HANDS.indexOf(pinned), 0));
  const { weights, handlers, toggle } = usePaint(spot, lock, onPaint);
  const grid = useHeldStill(Boolean(onPaint));

  const cell = (/** @type {number} */ place) => {
    const name = HANDS[place];
    const hand = { ...spot.hands[name], allin: weights[place] };
    const rulePushes = rule?.includes(name);
    const differs = rule && rulePushes !== hand.allin >= 0.5;
    const isClose = spot.close.includes(name);
    const pin = () => onPin?.(name === pinned ? "" : name);
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      if (onPaint) toggle(place);
      else pin();
    };
    const action = hand.allin === 0 ? "fold" : "all-in";
    const shade = rate ? heat(hand, rate) : 0;
    return html`<div
      role="gridcell"
      class="cell ${hand.allin ? "" : "out"} ${shade < 0 ? "loses" : ""} ${rulePushes ? "ruled" : ""} ${isClose ? "close" : ""}"
      style=${{ "--fill": hand.gain === null ? 0 : hand.allin, "--heat": Math.abs(shade) }}
      aria-label=${`${name} ${action} ${caption(hand, rate)}`.trim() + (isClose ? ", close" : "") + (differs ? ", the rule differs" : "")}
      aria-selected=${name === pinned}
      ...${propsOf(place)}
      onClick=${pin}
      onPointerEnter=${() => onPoint(name)}
      onFocusIn=${() => onPoint(name)}
      onKeyDown=${press}
    >
      <b>${name}</b><small>${caption(hand, rate)}</small>${differs && html`<i>${rulePushes ? "+" : "−"}</i>`}
    </div>`;
  };
  return html`<div
    ref=${grid}
    role="grid"
    aria-label=${spot.title}
    class="grid ${rate ? "ev" : ""} ${onPaint ? "painting" : ""}"
    onKeyDown=${onKeyDown}
    ...${handlers}
  >
    ${RANKS.map((_, row) => html`<div role="row">${RANKS.map((_, column) => cell(13 * row + column))}</div>`)}
  </div>`;
}
