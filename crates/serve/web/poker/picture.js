// Draws a chart on a canvas, and downloads it as PNG.

import { download } from "../lib/files.js";
import { percent, short } from "../lib/numbers.js";
import { claim } from "./certificate.js";
import { HANDS, caption, heat } from "./grid.js";

/** @import { PokerSolveResult, Spot } from "../../schema" */

const CELL = 80;
const MARGIN = 40;
/** The height of the headings above the grid. */
const TOP = 170;

/**
 * @param {PokerSolveResult} result
 * @param {Spot} spot
 * @param {number} rate As for `caption`.
 */
export function downloadChart(result, spot, rate) {
  const width = 13 * CELL + 2 * MARGIN;
  const height = TOP + 13 * CELL + 80;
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
      13 * CELL,
    );

  const { blinds, ante, bb_ante, payouts, bounties, field, rake } = result.table;
  const terms = [
    `Blinds ${blinds.join("/")}`,
    ante && `ante ${ante}`,
    bb_ante && `big-blind ante ${bb_ante}`,
    payouts ? `ICM for ${payouts.slice(0, 10).join("/")}${payouts.length > 10 ? "…" : ""}` : "chip EV",
    field.length && `${field.length} players elsewhere`,
    bounties.length && `bounties ${bounties.join("/")}`,
    rake && `rake ${rake}%`,
  ];
  box("white", 0, 0, width, height);
  write(
    `${spot.title}: all-in ${percent(spot.share)}${spot.locked ? ", locked" : spot.rough ? ", rough" : ""}`,
    "bold 36px",
    MARGIN,
    70,
  );
  write(
    `Stacks in bb: ${result.seats.map((seat) => `${seat.name} ${short(seat.stack)}`).join(", ")}`,
    "22px",
    MARGIN,
    110,
  );
  write(terms.filter(Boolean).join(", "), "22px", MARGIN, 142);
  write(`${claim(result)}.`, "22px", MARGIN, height - 34);
  pen.textAlign = "center";
  HANDS.forEach((name, place) => {
    const x = MARGIN + (place % 13) * CELL;
    const y = TOP + Math.floor(place / 13) * CELL;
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
  });
  canvas.toBlob(
    (png) => png && download(png, `kinkou-${result.seats[spot.seat].name}-${spot.history || "first"}.png`),
  );
}
