// The sums of a finished review, and the way from them to the trainer.

import { addressOf } from "../lib/address.js";
import { Table } from "../lib/controls.js";
import { fixed } from "../lib/numbers.js";
import { recall, remember } from "../lib/tab.js";
import { html } from "../lib/ui.js";

/** @import { Loss, ReviewResult } from "../../schema" */

/** Only the dearest kinds of spot are listed. */
const MOST_SPOTS = 10;
/** The trainer is given only the dearest mistakes, which keeps its request small. */
const MOST_DRILLED = 300;

/** The JSON of the review that was last sent to the trainer in this tab. */
export const drilledReview = () => /** @type {string | undefined} */ (recall("review"));

/** @param {{review: ReviewResult}} props */
export function Leaks({ review }) {
  const keep = () => {
    const hands = review.hands.filter((hand) => hand.verdict === "mistake").slice(0, MOST_DRILLED);
    remember("review", JSON.stringify({ ...review, hands, tournaments: [], notes: [] }));
  };
  const drill = (/** @type {string} */ leak, /** @type {string} */ text) =>
    html`<a href=${addressOf("poker/train", { drill: leak })} onClick=${keep}>${text}</a>`;
  const figures = (/** @type {Omit<Loss, "name">} */ { mistakes, chances, ev_lost }) => [
    `${mistakes} of ${chances}`,
    fixed(ev_lost, 2),
  ];
  const grouped = (/** @type {string} */ name, /** @type {Loss[]} */ losses) =>
    html`<${Table}
      label=${name}
      header=${[name, "Mistakes", "Lost, bb"]}
      rows=${losses.map((loss) => [loss.name, ...figures(loss)])}
    />`;
  const spots = review.spot_leaks
    .slice(0, MOST_SPOTS)
    .map((leak, place) => [
      `${leak.seat} ${leak.situation}, ${leak.depth} bb`,
      ...figures(leak),
      drill(String(place + 1), "Drill"),
    ]);
  const tournaments = review.tournaments.map(({ id, hands, in_chips, by_icm, ev_lost }) => [
    `#${id}`,
    hands,
    in_chips,
    by_icm,
    fixed(ev_lost, 2),
  ]);
  return html`
    ${
      review.leaks.length > 0 &&
      html`<${Table}
          label="Leaks"
          header=${["Leak", "Made", "Lost, bb", "Worst at"]}
          rows=${review.leaks.map((leak) => [leak.leak, ...figures(leak), leak.worst_seat])}
        />
        <${Table}
          label="Dearest spots"
          header=${["Dearest spots", "Mistakes", "Lost, bb", "Practise"]}
          rows=${spots}
        />
        <p>${drill("all", "Drill every mistake")}</p>
        <details>
          <summary>By seat, depth and situation</summary>
          ${grouped("Seat", review.losses.seat)} ${grouped("Depth, bb", review.losses.depth)}
          ${grouped("Situation", review.losses.situation)}
        </details>`
    }
    ${
      tournaments.length > 1 &&
      html`<${Table}
        label="Tournaments"
        header=${["Tournament", "Hands", "In chips", "By ICM", "Lost, bb"]}
        rows=${tournaments}
      />`
    }
  `;
}
