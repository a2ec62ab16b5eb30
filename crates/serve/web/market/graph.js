// A structure as firms on a circle, with an arrow from each to those who see it.

import { firstClick, holdPage, html, pointIn, useState } from "../lib/ui.js";

/** @typedef {number[]} Link The firm that is seen and the one that sees it, numbered from 1. */

/** @param {import("../../schema").Member[]} members */
export const linksOf = (members) =>
  members.flatMap(({ number, sees }) => sees.map((leader) => [leader, number])).sort((a, b) => a[0] - b[0]);

const RADIUS = 128;
const FIRM_RADIUS = 25;

/** Firm 1 is at the right, and the others follow counter-clockwise.
 * @type {(firm: number, firms: number) => number[]} */
const centre = (firm, firms) =>
  [Math.cos, (/** @type {number} */ a) => -Math.sin(a)].map(
    (f) => RADIUS * f((2 * Math.PI * (firm - 1)) / firms),
  );

/**
 * An arrow whose tip stops `gap` before `to`, and whose head is `head` long.
 * @param {{from: number[], to: number[], gap: number, head: number}} props
 */
function Arrow({ from: [x, y], to: [u, v], gap, head }) {
  const tip = Math.hypot(u - x, v - y) - gap;
  const angle = (Math.atan2(v - y, u - x) * 180) / Math.PI;
  return html`<g class="arrow" transform="translate(${x} ${y}) rotate(${angle})">
    <path class="reach" d="M0 0H${tip}" /><path d="M0 0H${tip - head}" />
    <path class="head" d="M${tip} 0l${-head} ${head / 2.4}v${-head / 1.2}z" />
  </g>`;
}

/** @param {{firms: number, links: Link[]}} props */
export function Thumbnail({ firms, links }) {
  return html`<svg class="thumbnail" viewBox="-160 -160 320 320" aria-hidden="true">
    ${links.map(([a, b]) => html`<${Arrow} from=${centre(a, firms)} to=${centre(b, firms)} gap=${22} head=${48} />`)}
    ${Array.from({ length: firms }, (_, place) => html`<circle r="20" transform="translate(${centre(place + 1, firms)})" />`)}
  </svg>`;
}

/** @param {{names: string[], links: Link[], onToggle: (link: Link) => void}} props */
export function Graph({ names, links, onToggle }) {
  const [from, setFrom] = useState(0);
  const [pointer, setPointer] = useState(/** @type {number[] | null} */ (null));
  const at = (/** @type {number} */ firm) => centre(firm, names.length);
  const pick = (/** @type {number} */ firm) => {
    if (from && firm && from !== firm) onToggle([from, firm]);
    setFrom(from ? 0 : firm);
    setPointer(null);
  };
  // Pressing on a firm picks it, and so does releasing over another firm. So a link can be made either by
  // dragging or by two clicks.
  const follow = (/** @type {PointerEvent & {currentTarget: SVGSVGElement}} */ event) => {
    const { x, y } = pointIn(event, event.currentTarget);
    const firm =
      1 +
      names.findIndex((_, place) => Math.hypot(at(place + 1)[0] - x, at(place + 1)[1] - y) < FIRM_RADIUS + 6);
    if (event.type === "pointermove") setPointer(from && firm !== from ? [x, y] : null);
    else if (event.type === "pointerdown" || (from && firm !== from)) pick(firm);
  };
  const firm = (/** @type {string} */ name, /** @type {number} */ place) => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (![" ", "Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      pick(event.key === "Escape" ? 0 : place + 1);
    };
    return html`<g
      class="token"
      transform="translate(${at(place + 1)})"
      role="button"
      tabindex="0"
      aria-label="Firm ${name}"
      aria-pressed=${from === place + 1}
      onTouchStart=${holdPage}
      onKeyDown=${press}
    >
      <circle r=${Math.min(FIRM_RADIUS, 360 / names.length)} /><text>${place + 1}</text>
    </g>`;
  };
  return html`<svg
    class="structure"
    viewBox="-165 -165 330 330"
    role="group"
    aria-label="The firms"
    onPointerDown=${follow}
    onPointerMove=${follow}
    onPointerUp=${follow}
  >
    ${links.map(
      ([a, b]) =>
        html`<g class="link" onClick=${firstClick(() => onToggle([a, b]))}
          ><title>Remove ${a}${">"}${b}</title
          ><${Arrow} from=${at(a)} to=${at(b)} gap=${FIRM_RADIUS + 3} head=${13}
        /></g>`,
    )}
    ${from > 0 && pointer && html`<g class="draft"><${Arrow} from=${at(from)} to=${pointer} gap=${0} head=${13} /></g>`}
    ${names.map(firm)}
  </svg>`;
}
