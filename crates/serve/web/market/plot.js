// A plot of some figures against the one that varies.

import { html } from "../lib/ui.js";

const WIDTH = 520;
const HEIGHT = 300;
const LEFT = 70;
const RIGHT = 30;
const BOTTOM = 50;
/** The style sheet has this many kinds of line. Each line also ends in its mark, so they may repeat. */
const STYLES = 4;

/** @typedef {{name: string, mark: string, figures: number[]}} Series A figure is `NaN` where there is no answer. */

/**
 * Round figures that cover a range in about five steps.
 * @param {number} least
 * @param {number} most
 */
function ticks(least, most) {
  const span = most - least || 1;
  const power = 10 ** Math.floor(Math.log10(span / 5));
  const step = power * ([1, 2, 5].find((size) => span / (size * power) <= 6) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.min(Math.max(Math.ceil(most / step) - first, 1), 8) + 1;
  return Array.from({ length }, (_, nth) => Number(((first + nth) * step).toPrecision(10)));
}

/** @param {{title: string, axis: string, values: number[], all: Series[]}} props */
export function Plot({ title, axis, values, all }) {
  const figures = all.flatMap((series) => series.figures).filter(Number.isFinite);
  const levels = ticks(Math.min(0, ...figures), Math.max(0, ...figures));
  /** @type {(of: number, range: number[]) => number} */
  const share = (of, range) => (of - range[0]) / (range[range.length - 1] - range[0] || 1);
  const x = (/** @type {number} */ value) => LEFT + (WIDTH - LEFT - RIGHT) * share(value, values);
  const y = (/** @type {number} */ figure) =>
    HEIGHT - BOTTOM - (HEIGHT - BOTTOM - 14) * share(figure, levels);
  const line = (/** @type {Series} */ { figures, mark }, /** @type {number} */ place) => {
    const step = (/** @type {number} */ figure, /** @type {number} */ nth) =>
      Number.isFinite(figure)
        ? `${Number.isFinite(figures[nth - 1]) ? "L" : "M"}${x(values[nth])} ${y(figure)}`
        : "";
    return html`<path class="line line${place % STYLES}" d=${figures.map(step).join("")} />
      <text x=${WIDTH - RIGHT / 2} y=${y(figures.findLast(Number.isFinite) ?? 0)}>${mark}</text>`;
  };
  return html`<section class="card stack">
    <h2>${title}</h2>
    <svg class="plot" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title} against ${axis}">
      ${levels.map((level) => html`<path class="rule" d="M${LEFT} ${y(level)}H${WIDTH - RIGHT}" /><text class="end" x=${LEFT - 8} y=${y(level)}>${level}</text>`)}
      ${ticks(values[0], values[values.length - 1])
        .filter((value) => share(value, values) >= 0 && share(value, values) <= 1)
        .map((value) => html`<text x=${x(value)} y=${HEIGHT - BOTTOM + 18}>${value}</text>`)}
      <text x=${(WIDTH + LEFT - RIGHT) / 2} y=${HEIGHT - 10}>${axis}</text>
      ${all.map(line)}
    </svg>
    <p class="legend">
      ${all.map(
        ({ name }, place) =>
          html`<span
            ><svg viewBox="0 0 40 8" aria-hidden="true">
              <path class="line line${place % STYLES}" d="M0 4H40" /></svg
            >${name}</span
          >`,
      )}
    </p>
  </section>`;
}
