// Looking past this hand: the choice of how far, and what that changes.

import { Bar, Select, Table } from "../lib/controls.js";
import { atMost, counted, fixed, percent, short, signed } from "../lib/numbers.js";
import { html } from "../lib/ui.js";

/** @import { Outlook } from "../../schema" */
/** @import { Refusal } from "../lib/api.js" */

const HANDS = [1, 2, 3, 4, 5, 6].map((hands) => [String(hands), counted(hands, "hand")]);

/**
 * How a table's prizes are valued, in a phrase.
 * @param {{future?: number | string | null}} table
 */
export function valuedBy({ future }) {
  if (!future) return "ICM";
  return future === "all" ? "played to the end" : `played ${counted(Number(future), "hand")} ahead`;
}

/**
 * `toTheEnd` is for a page that solves one table, and so can afford a whole endgame.
 * @param {{toTheEnd?: boolean, value: string, onCommit: (value: string) => void, error?: Refusal}} props
 */
export function LookAhead({ toTheEnd, ...bound }) {
  const options = [
    ["", "No: plain ICM"],
    ...HANDS,
    ...(toTheEnd ? [["all", "To the end, for up to three"]] : []),
  ];
  return html`<${Select} label="Look ahead" options=${options} ...${bound} />`;
}

/** @param {{outlook: Outlook}} props */
function Source({ outlook: { step, regret, solves } }) {
  return step && typeof regret === "number"
    ? `an endgame in steps of ${short(step)} bb, in which nobody could gain more than ${atMost(regret, 3)}`
    : `${counted(solves, "later hand")} of push-or-fold`;
}

/**
 * Each seat's value beside its ICM value, and the hands that change their action.
 * @param {{outlook: Outlook}} props
 */
export function LaterHands({ outlook }) {
  const most = Math.max(...outlook.seats.flatMap(({ value, icm }) => [value, icm]));
  const places = Math.min(Math.max(3 - Math.floor(Math.log10(most)), 0), 12);
  const bar = (/** @type {number} */ amount) =>
    html`<${Bar} part=${amount / most}>${fixed(amount, places)}<//>`;
  const seats = outlook.seats.map(({ name, value, icm }) => [
    name,
    bar(value),
    bar(icm),
    signed(value - icm, places),
  ]);
  const changes = outlook.changes.map(({ title, action, icm_share, share, added, dropped }) => [
    `${title}: ${action}`,
    percent(icm_share),
    percent(share),
    added ?? "",
    dropped ?? "",
  ]);
  return html`<section class="card stack">
    <h2>What the later hands change</h2>
    <${Table}
      label="Each seat's value"
      header=${["Seat", "Value", "By ICM", "Difference"]}
      rows=${seats}
      words=${[1, 2]}
    />
    <p class="hint">
      The values after this hand come from <${Source} outlook=${outlook} />. They may be off by about
      ${atMost(outlook.error, places + 1)} in prizes, which the certificate leaves out.
    </p>
    ${
      changes.length
        ? html`<${Table}
            label="Hands that change"
            header=${["Spot", "By ICM", "Now", "Adds", "Drops"]}
            rows=${changes}
            words=${[3, 4]}
          />`
        : html`<p>No hand clearly changes its action.</p>`
    }
  </section>`;
}
