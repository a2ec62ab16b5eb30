// The 169 hands in the chart's order, and how each is shown.

import { grouped, percent, signed } from "../lib/numbers.js";

/** @import { Hand } from "../../schema" */

export const RANKS = [..."AKQJT98765432"];
export const HANDS = RANKS.flatMap((high, row) =>
  RANKS.map((low, column) =>
    row < column ? `${high}${low}s` : row > column ? `${low}${high}o` : high + low,
  ),
);

/**
 * The small print of a cell: its gain in big blinds, or how often a mixed hand goes all-in.
 * @param {Hand} hand
 * @param {number} rate Units of gain to a big blind, or 0 to show the strategy.
 */
export function caption({ allin, gain }, rate) {
  if (gain === null) return "×";
  if (rate) return signed(gain / rate, Math.abs(gain / rate) < 0.995 ? 2 : 1);
  return allin > 0 && allin < 1 ? percent(Math.min(Math.max(allin, 0.01), 0.99), 0) : "";
}

/** A gain or a loss of this many big blinds gets the strongest colour. */
const FULL_COLOUR_GAIN = 3;

/**
 * The strength of a hand's colour, from -1 for a large loss to 1 for a large gain. The square root makes
 * small gains, where decisions are close, easier to tell apart.
 * @type {(hand: Hand, rate: number) => number}
 */
export const heat = ({ gain }, rate) =>
  Math.sign(gain ?? 0) * Math.min(Math.sqrt(Math.abs(gain ?? 0) / rate / FULL_COLOUR_GAIN), 1);

/**
 * How often a spot comes up.
 * @param {number} reach
 */
export function howOften(reach) {
  if (reach >= 0.001) return percent(reach);
  return reach > 1e-9 ? `1 in ${grouped(Number((1 / reach).toPrecision(2)))}` : "Never";
}
