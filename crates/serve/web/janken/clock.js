// The signs on a clock, round which they can be dragged.

import { counted } from "../lib/numbers.js";
import { holdPage, html, pointIn, useState } from "../lib/ui.js";
import { withResults } from "./games.js";
import { leads } from "./matrix.js";

/** @import { Circle, GameTable } from "../../schema" */
/** @typedef {{marks: number, places: number[]}} Dial */
/** @typedef {{sign: number, mark: number, from: PointerEvent}} Drag */

/** With more signs than this, the clock is drawn larger. */
const MOST_ON_A_SMALL_CLOCK = 9;
const SMALL_RADIUS = 128;
/** A phone shrinks the drawing to fit, so there a smaller clock keeps the signs large enough to touch. */
const LARGE_RADIUS = matchMedia("(max-width: 560px)").matches ? 190 : 290;
/** How far a sign may step aside, when there is no room in line with its mark. */
const SIDESTEPS = [0, 64, -64, 128, -128];
/** The solver's clock is subdivided until it has this many marks, so that signs have somewhere to move. */
const FEWEST_MARKS = 12;
/** A dial in the address with more marks than this is ignored. */
const MOST_MARKS = 400;
/** A longer name is cut short on the clock. */
const LONGEST_NAME = 12;
/** A press that moves by fewer pixels than this is a click, and moves no sign. */
const SHORTEST_DRAG = 8;
/** The characters that are about twice as wide as a Latin letter. */
const WIDE = /[\u2e80-\ud7af\uff01-\uff60]|\p{Extended_Pictographic}/gu;

/**
 * The text and the width of a sign's label.
 * @param {string} name
 */
function tag(name) {
  const text = [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return { text, width: 22 + 7.5 * text.replace(WIDE, "xx").length };
}

/**
 * Reads a dial from the address, where `12:0,4,8` is the number of marks and then each sign's mark. If that
 * does not fit the game, it gives the marks that came with the game, or else the solver's.
 * @param {string} text
 * @param {Circle} circle
 * @param {Circle | null} [given]
 * @returns {Dial}
 */
export function dialOf(text, { clock, positions }, given) {
  const [marks, ...places] = text.split(/[:,]/).map(Number);
  const fits = (/** @type {number} */ place) => Number.isInteger(place) && place >= 0 && place < marks;
  if (
    Number.isInteger(marks) &&
    marks <= MOST_MARKS &&
    places.length === positions.length &&
    places.every(fits)
  )
    return { marks, places };
  if (given && given.clock <= MOST_MARKS) return { marks: given.clock, places: given.positions };
  const scale = Math.ceil(FEWEST_MARKS / clock);
  return { marks: clock * scale, places: positions.map((place) => place * scale) };
}

/**
 * One sign's result against another by the clock, as 1, 0 or -1. A sign beats those less than half a turn behind it.
 * @type {(dial: Dial, sign: number, other: number) => number}
 */
const onClock = ({ marks, places }, sign, other) => {
  const behind = (places[sign] - places[other] + marks) % marks;
  return behind && Math.sign(marks - 2 * behind);
};

/** @param {{table: GameTable, dial: Dial, onEdit: (table: GameTable, dial: string) => void}} props */
export function Clock({ table, dial, onEdit }) {
  const [drag, setDrag] = useState(/** @type {Drag | null} */ (null));
  const { marks } = dial;
  const places = drag ? dial.places.with(drag.sign, drag.mark) : dial.places;
  const results = leads(table);
  const rim = table.rows.length > MOST_ON_A_SMALL_CLOCK ? LARGE_RADIUS : SMALL_RADIUS;
  /** @type {(mark: number, radius: number) => number[]} */
  const point = (mark, radius) =>
    [Math.sin, (/** @type {number} */ a) => -Math.cos(a)].map(
      (f) => radius * f((2 * Math.PI * mark) / marks),
    );
  // A sign that would cover an earlier one moves in from the rim.
  const centres = /** @type {number[][]} */ ([]);
  table.rows.forEach((name, sign) => {
    const isFree = (/** @type {number[]} */ [x, y]) =>
      centres.every(
        ([u, v], other) =>
          Math.abs(y - v) > 30 || 2 * Math.abs(x - u) > tag(name).width + tag(table.rows[other]).width,
      );
    const inwards = Array.from({ length: rim / 8 }, (_, step) => point(places[sign], rim - 8 * step));
    const along = SIDESTEPS.flatMap((aside) => {
      const [u, v] = point(places[sign] + marks / 4, aside);
      return inwards
        .map(([x, y]) => [x + u, y + v])
        .filter(([x, y]) => !aside || Math.hypot(x, y) < rim - 24);
    });
    centres.push(along.find(isFree) ?? along[0]);
  });

  const move = (/** @type {number} */ sign, /** @type {number} */ mark) => {
    const moved = { marks, places: dial.places.with(sign, mark) };
    const result = (/** @type {number} */ row, /** @type {number} */ column) =>
      row === sign || column === sign ? onClock(moved, row, column) : results[row][column];
    onEdit(
      withResults(
        table,
        results.map((line, row) => line.map((_, column) => result(row, column))),
      ),
      `${marks}:${moved.places}`,
    );
  };
  const follow = (/** @type {PointerEvent & {currentTarget: SVGSVGElement}} */ event) => {
    if (!drag) return;
    const markAt = (/** @type {PointerEvent} */ pointer) => {
      const { x, y } = pointIn(pointer, event.currentTarget);
      return (Math.atan2(x, -y) / (2 * Math.PI)) * marks;
    };
    // The sign turns as far as the pointer has, wherever on its label it was taken hold of.
    const distance = Math.hypot(event.clientX - drag.from.clientX, event.clientY - drag.from.clientY);
    const turn = distance < SHORTEST_DRAG ? 0 : Math.round(markAt(event) - markAt(drag.from));
    const mark = (dial.places[drag.sign] + turn + marks) % marks;
    setDrag(event.type === "pointermove" ? { ...drag, mark } : null);
    if (event.type === "pointerup" && mark !== dial.places[drag.sign]) move(drag.sign, mark);
  };
  const token = (/** @type {string} */ name, /** @type {number} */ sign) => {
    const grab = (/** @type {PointerEvent & {currentTarget: SVGElement}} */ event) => {
      if (event.button) return;
      event.currentTarget.ownerSVGElement?.setPointerCapture(event.pointerId);
      setDrag({ sign, mark: places[sign], from: event });
    };
    const press = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      move(sign, (places[sign] + step + marks) % marks);
    };
    const { text, width } = tag(name);
    return html`<g
      class="token"
      transform="translate(${centres[sign]})"
      role="slider"
      tabindex="0"
      aria-label=${name}
      aria-valuemin="0"
      aria-valuemax=${marks - 1}
      aria-valuenow=${places[sign]}
      onPointerDown=${grab}
      onTouchStart=${holdPage}
      onKeyDown=${press}
    >
      <rect x=${-width / 2} y="-14" width=${width} height="28" rx="14" /><text>${text}</text>
    </g>`;
  };
  const warps = results.flatMap((line, row) =>
    line
      .slice(0, row)
      .flatMap((result, column) => (result === onClock(dial, row, column) ? [] : [[row, column]])),
  );
  return html`
    <svg
      class="clock ${table.rows.length > MOST_ON_A_SMALL_CLOCK ? "large" : ""}"
      viewBox="${-rim - 60} ${-rim - 24} ${2 * rim + 120} ${2 * rim + 48}"
      role="group"
      aria-label="The clock"
      onPointerMove=${follow}
      onPointerUp=${follow}
      onPointerCancel=${follow}
    >
      <circle r=${rim} class="rim" />
      ${Array.from({ length: marks }, (_, mark) => html`<path class="rim" d="M${point(mark, rim - 6)}L${point(mark, rim + 6)}" />`)}
      ${warps.map(([a, b]) => html`<path class="warp" d="M${centres[a]}L${centres[b]}" />`)}
      ${table.rows.map(token)}
    </svg>
    <p class="hint">
      Drag a sign, or use the arrow keys. It beats those less than half a turn behind it.
      ${warps.length ? `This clock gets ${counted(warps.length, "pair")} wrong, shown dashed.` : "This clock gets every pair right."}
    </p>
  `;
}
