// The table that a solve understood, and how each seat fares.

import { Table } from "../lib/controls.js";
import { atMost, counted, fixed, short } from "../lib/numbers.js";
import { html } from "../lib/ui.js";
import { valuedBy } from "./future.js";

/** @import { PokerSolveResult, TreeResult } from "../../schema" */

/** @param {{result: PokerSolveResult | TreeResult}} props */
export function Seats({ result }) {
  const places = Math.min(Math.max(4 - Math.floor(Math.log10(result.rate || 1)), 0), 12);
  const rows = result.seats.map((seat) => [
    seat.name,
    short(seat.stack),
    fixed(seat.ev, places),
    result.exact ? "exact" : atMost(2 * seat.ev_error, places),
    fixed(seat.regret.estimate, 5),
    atMost(seat.regret.upper, 5),
  ]);
  const header = [
    "Seat",
    "Stack, bb",
    result.unit === "bb" ? "EV, bb" : "EV, prizes",
    "±",
    "Could gain, bb",
    "At most",
  ];
  return html`<section class="card">
    <h2>Every seat</h2>
    <${Table} label="Every seat" header=${header} rows=${rows} />
  </section>`;
}

/** @param {{result: PokerSolveResult | TreeResult}} props */
export function Understood({ result: { table, seats } }) {
  const pool = table.payouts?.reduce((sum, prize) => sum + prize, 0) ?? 0;
  const prizes = table.payouts
    ? `${valuedBy(table)} for ${counted(table.payouts.length, "prize")}, ${short(pool)} in all`
    : "chip EV";
  const stacks = seats.map((seat) => short(seat.stack)).join(", ");
  return html`<p class="hint understood">
    ${counted(seats.length, "seat")} of ${stacks} bb, blinds ${table.blinds.join("/")}, ${prizes}.
  </p>`;
}
