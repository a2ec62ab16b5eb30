// Draws a chart on a canvas, and downloads it as PNG.

import { download } from "../lib/files.js";
import { counted, percent, short } from "../lib/numbers.js";
import { claim } from "./certificate.js";
import { valuedBy } from "./future.js";
import { HANDS, caption, heat } from "./hands.js";

/** @import { PokerSolveResult, Spot } from "../../schema" */

const CELL = 80;
const MARGIN = 40;
const SIDE = 13 * CELL;
/** Where the lines of text under the title start, and the height of each. */
const TOP = 110;
const LINE = 32;
/** With more locked spots than this, they are counted instead of listed. */
const MOST_LISTED_LOCKS = 4;

/** @param {PokerSolveResult["table"]} table */
export function termsOf(table) {
  const { blinds, ante, bb_ante, payouts, bounties, progressive, field, rake, rake_cap } = table;
  const terms = [
    `Blinds ${blinds.join("/")}`,
    ante && `ante ${ante}`,
    bb_ante && `big-blind ante ${bb_ante}`,
    payouts
      ? `${valuedBy(table)} for ${payouts.slice(0, 10).join("/")}${payouts.length > 10 ? "…" : ""}`
      : "chip EV",
    field.length && `${counted(field.length, "player")} elsewhere`,
    bounties.length && `${progressive ? "progressive " : ""}bounties ${bounties.join("/")}`,
    rake && `rake ${rake}%${rake_cap === null ? "" : ` up to ${rake_cap}`}`,
    table.fee && `fee ${table.fee}`,
    table.showdown_fee && `showdown fee ${table.showdown_fee}`,
    table.jackpot && `jackpot ${table.jackpot}`,
  ];
  return terms.filter(Boolean).join(", ");
}

/**
 * A line for each locked range, since any of them changes the chart.
 * @param {PokerSolveResult} result
 */
function locksOf({ spots, seats }) {
  const locked = spots.filter((spot) => spot.locked);
  if (locked.length <= MOST_LISTED_LOCKS)
    return locked.map((spot) => `Locked: ${spot.title}, all-in ${percent(spot.share)}`);
  const names = new Set(locked.map((spot) => seats[spot.seat].name));
  return [`Locked: ${locked.length} spots of ${[...names].join(", ")}`];
}

/**
 * @param {PokerSolveResult} result
 * @param {Spot} spot
 * @param {number} rate As for `caption`.
 */
export function downloadChart(result, spot, rate) {
  const lines = [
    `Stacks in bb: ${result.seats.map((seat) => `${seat.name} ${short(seat.stack)}`).join(", ")}`,
    termsOf(result.table),
    ...locksOf(result),
    ...(rate ? ["Under each hand is what all-in gains over folding, in bb."] : []),
    ...(spot.close.length ? ["A hand marked ~ is close: either play is fine."] : []),
  ];
  const top = TOP + lines.length * LINE;
  const width = SIDE + 2 * MARGIN;
  const height = top + SIDE + 80;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(colour: string, x: number, y: number, width: number, height: number) => void} */
  const box = (colour, ...place) => Object.assign(pen, { fillStyle: colour }).fillRect(...place);
  /** @type {(text: string, font: string, x: number, y: number) => void} */
  const write = (text, font, x, y) =>
    Object.assign(pen, { fillStyle: "#16202c", font: `${font} system-ui, sans-serif` }).fillText(
      text,
      x,
      y,
      SIDE,
    );

  box("white", 0, 0, width, height);
  write(
    `${spot.title}: all-in ${percent(spot.share)}${spot.locked ? ", locked" : spot.rough ? ", rough" : ""}`,
    "bold 36px",
    MARGIN,
    70,
  );
  lines.forEach((line, place) => write(line, "22px", MARGIN, TOP + place * LINE));
  write(
    `${result.converged ? "Certified" : "Not converged"}. ${claim(result)}.`,
    "22px",
    MARGIN,
    height - 34,
  );
  pen.textAlign = "center";
  HANDS.forEach((name, place) => {
    const x = MARGIN + (place % 13) * CELL;
    const y = top + Math.floor(place / 13) * CELL;
    const side = CELL - 3;
    const hand = spot.hands[name];
    const small = caption(hand, rate);
    box("#eef1f5", x, y, side, side);
    if (rate)
      box(
        `rgb(${heat(hand, rate) < 0 ? "240 150 60" : "80 155 240"} / ${Math.abs(heat(hand, rate))})`,
        x,
        y,
        side,
        side,
      );
    else if (hand.gain !== null) box("#86baf7", x, y, side * hand.allin, side);
    write(name, "bold 24px", x + side / 2, y + (small ? 36 : 47));
    write(small, "19px", x + side / 2, y + 62);
    if (spot.close.includes(name)) write("~", "20px", x + side - 10, y + 16);
  });
  canvas.toBlob(
    (png) => png && download(png, `kinkou-${result.seats[spot.seat].name}-${spot.history || "first"}.png`),
  );
}
