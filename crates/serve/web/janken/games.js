// Picking a game, and writing an edited one back as text.

import { Select } from "../lib/controls.js";
import { html } from "../lib/ui.js";

/** @import { GameTable } from "../../schema" */

const BUILT_IN = [
  ["classic", "Rock, paper, scissors"],
  ["french", "French, with a well"],
  ["clock4", "With a pot"],
  ["king-flea", "King and flea"],
  ["rpsls", "With lizard and Spock"],
  ["malaysian", "Malaysian"],
  ["guangdong", "Guangdong"],
  ["guangdong-printed", "Guangdong, as printed"],
  ["wuxing", "The five elements"],
  ["circle9", "Nine on a circle"],
  ["two-hands", "Two hands"],
  ["gunjin", "Military shogi"],
  ["same-different", "Same or different"],
];

/** @param {{game: string, onPick: (game: string) => void}} props */
export function Picker({ game, onPick }) {
  const isBuiltIn = BUILT_IN.some(([name]) => name === game);
  const options = [...(isBuiltIn ? [] : [["", "Your own"]]), ...BUILT_IN];
  return html`<${Select}
    label="Game"
    value=${isBuiltIn ? game : ""}
    options=${options}
    onCommit=${onPick}
  />`;
}

/**
 * Writes a table as CSV, in the form of the page's `game` and `as` inputs.
 * @param {GameTable} table
 */
export function inputsOf({ rows, columns, entries }) {
  const cell = (/** @type {string} */ name) =>
    /[^\p{L}\d -]/u.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  const lines = [
    ["", ...(columns ?? rows).map(cell)],
    ...rows.map((name, row) => [cell(name), ...entries[row]]),
  ];
  return { game: lines.map((line) => line.join(",")).join("\n"), as: columns ? "payoffs" : "" };
}

/**
 * A copy of the table with its entries replaced by `results`: 1 where the row wins, 0 for a tie, -1 for a loss.
 * @param {GameTable} table
 * @param {number[][]} results
 * @returns {GameTable}
 */
export function withResults(table, results) {
  return { ...table, even: "0", entries: results.map((row) => row.map(String)) };
}
